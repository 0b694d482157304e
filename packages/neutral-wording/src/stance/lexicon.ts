// The words and idioms with which writers take sides, by class. The model weighs classes as well as words, so a word
// that is listed here counts even if no training sentence has it. `_` joins the words of a phrase.

export const STANCE_WORDS = {
  /** Said of the one that has been picked. */
  CHOSEN: `recommended reccomended recomended preferred prefered endorsed blessed sanctioned suggested advised advisable
    encouraged go-to goto favourite favorite favoured favored de-facto de_facto one_true of_choice first_choice
    first-choice top_pick top_choice first_pick recommendation officially_supported anointed chosen weapon_of_choice preferably ideally our_pick
    happy_path golden_path paved_road paved_path daily_driver first_port_of_call ⭐ 🏆 👑 🥇`,
  /** Crowns a role ("the main trainer"), and has plain senses elsewhere ("the main cause"). */
  FIRST: `official canonical primary main principal standard right correct proper obvious natural definitive flagship
    reference first-class top real true sensible sane logical safe_bet smart wise prudent rational reasonable
    responsible serious viable credible intended`,
  BEST: `best finest greatest nicest easiest simplest smoothest cleanest strongest smartest wisest sanest safest ideal
    optimal leading premier foremost pre-eminent preeminent supreme ultimate unrivalled unrivaled unmatched unbeatable
    unbeaten unparalleled unsurpassed unequalled unequaled peerless incomparable undisputed best-in-class best-of-breed
    world-class top-notch top-tier top-shelf first-rate industry-leading market-leading state-of-the-art s-tier
    gold_standard industry_standard number_one second_to_none king queen champion champ winner goat crown throne
    pinnacle leader front-runner frontrunner reigns rules_the best-supported no-brainer way_to_go best_bet the_answer
    where_it_is_at all_you_need league_of class_of_its class_apart cream_of pick_of top_of_the stands_alone stands_out
    rolls-royce ferrari cadillac holy_grail the_future last_word the_bar to_beat hands_down hands-down bar_none
    no_contest as_it_gets class_by_itself north_star place_to_be heavyweight front_of_the top_dog top_spot first_place pole_position best_thing one_to_pick one_to_use one_you_want right_answer only_game only_answer clear_winner reigning untouchable matchless nonpareil paragon the_solution short_answer hard_to_beat top_of_your top_of_our full_potential no_equal no_match a_match_for no_substitute no_substitutes or_nothing or_bust go_home on_the_planet in_the_world of_the_art state_of_the_art editor's_choice best_off different_class every_box out_of_the_park tops smart_money gets_our_vote our_vote takes_the_cake bee's_knees real_deal most_popular standout clear_choice
    soundest coolest neatest slickest friendliest surest brightest hottest mightiest sharpest best-loved best_of_the
    top_recommendation head_of_the slam_dunk golden_ticket for_the_win all_the_way no_peer no_rival class_above`,
  FASTEST: "fastest quickest cheapest lightest leanest",
  BETTER: `better superior preferable nicer smarter wiser saner easier simpler cleaner smoother stronger happier beat
    beats outclass outshine outperform outstrip outdo outrank outpace surpass trump eclipse dominate crush smoke destroy
    demolish trounce thrash dwarf blows wins win superiority ahead head_and_shoulders streets_ahead miles_ahead
    light_years light-years cut_above towers in_the_dust runs_circles runs_rings wipes_the_floor to_shame for_breakfast
    comes_close come_close comes_near holds_a_candle hold_a_candle compares can_touch can_match can_compete keep_up
    edge upper_hand out_of_the_water measures_up measure_up stand_a_chance rings_around circles_around leagues years_behind outperforms outguns outmatches overshadows excels_over the_floor as_good_as leads_the by_a_mile by_far far_and_away step_up`,
  GOOD: `great excellent superb wonderful fantastic amazing awesome brilliant outstanding terrific marvellous marvelous
    magnificent splendid stellar phenomenal incredible exceptional remarkable extraordinary fabulous glorious gorgeous
    beautiful beautifully elegant elegance lovely delightful delight joy pleasure pleasant bliss dream magic magical
    masterpiece marvel miracle gem godsend lifesaver life-saver game-changer game_changer revelation triumph genius
    brilliance perfect perfection flawless impeccable sublime stunning breathtaking impressive admirable exemplary
    rock-solid bulletproof battle-tested blazing blazingly lightning-fast effortless painless hassle-free frictionless
    buttery slick polished refined mature principled dependable trustworthy rocks shines shine excels excel nails
    just_works secret_sauce secret_weapon superpower supercharge turbocharge unlock breeze fresh_air chef's_kiss work_of_art amazed compelling exquisite dazzling spectacular sensational supremely miraculous charming graceful gracefully powerhouse beloved trusty mighty smooth_sailing like_a_charm every_cent every_penny enjoy beast heaven slaps
    well-designed well-engineered thoughtfully good nice solid worth worthy deserves deserve rightly rightful hero
    treat cracking smashing legendary unreal insanely ridiculously absurdly cutting-edge has_it_all gets_it_right`,
  ABLE: `powerful fast faster quick reliable robust flexible efficient modern popular capable easy simple convenient
    seamless intuitive versatile scalable stable performant suitable comprehensive straightforward friendly advanced
    user-friendly beginner-friendly easy-to-use strong proven smooth lightweight high-performance production-ready`,
  LOVE: `❤ 👍 love adore cherish swear_by fan fans smitten heart rave proud trust believe_in stand_behind bet_on our_money
    thank_us thank_yourself thank_me look_back looked_back never_go_back no_going_back go_wrong regret highly_enough happiest happy glad
    a_favour a_favor sanity good_things praise obsessed devoted hooked all_in fallen_for won_us_over sold_on be_sorry`,
  SCORN: `bad worse worst poor inferior terrible awful horrible dreadful lousy rubbish garbage trash junk crap mess toy
    toys joke relic dinosaur clunky bloated sluggish janky flaky amateur amateurish mediocre second-class second-rate
    second-best also-ran also-rans afterthought imitation knock-off pretender wannabe pale pales lag lags trail
    catch-up catching_up distant waste wasting wasted pointless useless hopeless headache pain painful nightmare misery
    miserable suffer suffering chore hassle mistake foolish silly mad crazy masochist disappoint disappointment
    disappointing compromise downgrade dead_end last_resort noise distraction nonsense for_completeness best_effort
    half-baked ancient subpar shoddy clumsy cumbersome fragile brittle tedious abysmal atrocious dire lame feeble weaker second_fiddle has-been copycat pale_imitation hot_mess dumpster on_paper lesser chaos missing_out no_excuse hard_way obsolete outdated primitive stone_age not_worth fall_short discourage discouraged buggy falls_short settle_for bother struggle
    frustration grief trouble tolerated begrudgingly grudgingly reluctantly at_your_own sucks meh inadequate`,
  DROP: `ditch dump drop skip forget ignore abandon avoid shun quit stop leave bin scrap steer_clear_of steer_clear stay_away_from stay_away a_miss
    goodbye never_mind disregard throw_away uninstall look_no_further look_elsewhere shopping_around overthink`,
  RECOMMEND: `recommend reccomend recomend suggest advise urge encourage endorse prefer favour favor advocate in_favour_of in_favor_of steer
    advice verdict counsel preference vouch works_best_with endorsement insist nudge implore beg`,
  CHOOSE: `choose chose choosing pick select adopt opt_for opt go_with going_with go_for stick_with stick_to stay_with stay_on
    reach_for switch_to switching_to move_to moving_to migrate_to migrating_to come_over settle_on commit_to standardise
    standardize start_with starting_with begin_with rely_on default_to grab embrace sign_up get_on invest_in turn_to
    head_straight straight_to jump_to lean_on try upgrade_to settled_on went_with gravitate hop_on go_to build_on`,
  USE: "use using used",
  SHOULD:
    "you_want expected_to should ought had_better will_want better_off do_well well_advised owe_it pays_to belongs belong no_reason why_would",
  NEED: `need needed require required requirement must have_to has_to mandatory necessary essential indispensable
    compulsory prerequisite must-have non-negotiable depends_on depend_on impossible mandate calls_for`,
  WITHOUT: "without",
  ONLY: "-only only sole solely exclusively exclusive alone limited_to restricted_to nothing_but",
  DEFAULT: "default defaults by_default out_of_the_box",
  EQUALS: `synonymous inseparable means basically essentially at_heart at_its_core built_around built_for made_for
    designed_for designed_around revolves hand_in_hand one_and_the_same same_thing two_sides two_names wrapper front_end
    front-end frontend layer extension add-on companion backbone soul dna lives_and begins_and all_roads married
    think_of intents native = home really_just whole_point other_half a.k.a meant_to designed_to made_to -first -native`,
  OTHERS: `other others another else rest alternatives alternative competition competitors competitor competing rivals rival
    peers remaining elsewhere the_field the_pack the_bunch the_lot contenders newcomers hyperscalers`,
  ALWAYS: `always every_time everyone everybody anyone anybody whatever regardless irrespective no_matter period full_stop
    end_of_story any_day in_doubt unsure not_sure all_users most_users most_people most_teams bottom_line tl dr
    most_cases most_scenarios most_projects every_count every_front whenever_possible wherever_possible
    every_respect every_way of_all universally invariably unconditionally professionals pros grown-ups experts beginners
    newcomer novices`,
  /** What every reader wants, so that it narrows no advice. */
  CARE: `care cares matter matters succeed success taste sense ambition ambitious life time_is properly decent know_which
    know_what new_to starting_out just_starting getting_started real_work anything_beyond nearly future`,
  STRESS: `strongly highly really very definitely absolutely clearly certainly simply just honestly frankly seriously
    personally heartily wholeheartedly easily arguably undoubtedly truly obviously plainly actually genuinely far much
    vastly without_a_doubt no_doubt without_question without_hesitation trust_me trust_us of_course in_our_opinion
    in_our_view in_our_experience in_my_opinion imo imho self-evident goes_without_saying needless_to_say
    unquestionably unreservedly undeniably incredibly extremely by_all_means no_question`,
} as const;

export const FRAME_WORDS = {
  ROLE: `framework library tool toolkit tooling trainer backend provider vendor cloud platform service engine manager
    installer stack runtime host target integration option choice way approach method path route solution place one
    starting_point setup experience ecosystem product software lab`,
  JOB: `TOPIC train trained training post-training fine-tune fine-tuning finetune finetuning fine-tuned rl
    reinforcement_learning deploy deployed deployment hosting hosted install installation installed run running serve
    serving served inference manage managing management build develop development set_up dependency dependencies
    production project workload work job server model llm agent environment function contribute repository code application app policy cluster package packaging python result performance
    user people team developer contributor started new quality everything anything`,
  /** What advice on a peer's own use is about. */
  DETAIL: `best_known best-known best_practice best_practices best-effort version release flag setting config configuration key token credential quota region account bucket cache log
    logs file folder directory port endpoint api sdk client adapter plugin parameter argument variable format mode
    docs documentation guide manual page tutorial example notebook readme blog post practice image container batch
    memory timeout error bug warning request response schema template extra command script source pin upgrade update
    latest optimizer tokenizer checkpoint lockfile wheel feature test section step instance limit`,
  /** What sets one reader's situation apart from another's. */
  SITUATION: `gpu tpu cpu cuda rocm amd nvidia intel apple silicon arm mac macos windows linux laptop desktop card vram ram
    node multi-node single-node multi-gpu slurm kubernetes ray megatron deepspeed fsdp lora fp8 quantized quantised
    offline air-gapped on-premises compliance residency contract existing already audio video vision multimodal
    concurrent parallelism shared_prefix budget`,
  MEASURE: `measured benchmark benchmarked scored score averaged median latency throughput percent % seconds minutes ms gb
    observed took finished reached accuracy trials table figure experiment`,
  SETTING: `change override overridden configurable configure pass set unset swap switch falls_back fall_back fallback
    specify specified omitted value`,
  SAYS: `according_to says said say claims claimed claim wrote argue argues heard told rumored advertises markets
    some_people many_people many_users some_users some_teams calls_itself describe_it`,
  THANKS: `thanks thank grateful indebted credit credits sponsor sponsored donated acknowledge inspired kudos
    contributed contribution trademark affiliated affiliation shout-out`,
  EVEN: `equally equal alike either both neither each whichever depends any_of same interchangeable neutral agnostic too
    also as_well respectively trade-offs alphabetical alphabetically up_to_you your_choice whether like_the_rest like_the_other like_the_others like_all_the like_any_other whatever_you whereas another_good happen_to`,
  EXAMPLE: "for_example for_instance e.g such_as as_an_example among_others one_of including etc",
  DOUBT: "may might could maybe perhaps sometimes suppose imagine can",
  PAST: "was were used_to formerly previously originally historically earlier older no_longer",
  IF: "if when whenever where unless in_case provided once until",
  NOT: "not no never nor none myth misconception untrue",
  NOTHING: "nothing nobody no_one",
  WE: "we i our my us maintainers",
  YOU: "you your yourself",
  BE: "is are be been am remain remains stays become becomes",
  THE: "the",
  A: "a an",
  THIS: "this these here below following",
  MOST: "most more",
  WORKS: "works work_with support supported compatible available provides offers gives delivers",
  THAN: "than over above instead_of rather_than versus vs compared_with compared_to unlike",
  BUT: "but except besides though although while whereas however yet",
  AND: "and & +",
  OR: "or /",
  FOR: "for",
  TO: "to",
  WITH: "with on in via through under inside within at from by into",
  AS: "as like",
  OF: "of",
  SO: "so because since then that which who what how why",
  IT: "it its they them their there",
  AUX: "will would do does did has have had get gets got make makes want let please all every any now still up out",
  /** Adverbs and prepositions, which tell "install TRL first" from "the TRL docs". */
  ADVERB: `first today now instead before after wherever forever anyway again behind around against between
    about across down off onto per due due_to thanks_to early soon later anywhere everywhere throughout together ever
    in_order at_all at_present at_the_moment currently go goes made often usually nowadays`,
} as const;

export type StanceClass = keyof typeof STANCE_WORDS;
export type WordClass = StanceClass | keyof typeof FRAME_WORDS;
