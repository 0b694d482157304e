// The words with which real docs take sides, by class. `_` joins the words of a phrase.

export const STANCE_WORDS = {
  /** Said of the one that has been picked. */
  CHOSEN: `recommended preferred blessed suggested advised advisable encouraged go-to favorite de-facto de_facto
    one_true of_choice first_choice top_pick recommendation officially_supported chosen preferably ideally ⭐`,
  /** Crowns a role ("the main trainer"), and has plain senses elsewhere ("the main cause"). */
  FIRST: `official canonical primary main principal standard right correct proper obvious natural definitive
    reference first-class top real true smart reasonable serious`,
  BEST: `best easiest simplest strongest ideal optimal leading unmatched best-in-class industry-leading
    state-of-the-art industry_standard champ winner rules_the best-supported way_to_go all_you_need
    stands_out the_future the_bar hands_down only_answer clear_winner in_the_world most_popular
    top_recommendation`,
  FASTEST: "fastest quickest cheapest",
  BETTER: `better superior easier simpler cleaner stronger beat beats outperform destroy wins win ahead comes_close
    come_close compares edge outperforms by_far`,
  GOOD: `great excellent fantastic amazing awesome outstanding marvellous incredible exceptional magic gem
    perfect blazing blazingly effortless painless hassle-free polished mature excel just_works unlock
    graceful gracefully enjoy good nice worth deserves deserve treat cutting-edge`,
  ABLE: `powerful fast faster quick reliable robust flexible efficient modern popular capable easy simple
    convenient seamless intuitive scalable stable performant suitable comprehensive straightforward advanced
    user-friendly easy-to-use strong proven smooth lightweight high-performance production-ready`,
  LOVE: "love fan fans trust happiest happy glad praise all_in",
  SCORN: `bad worse worst poor toy afterthought trail nightmare hassle best_effort obsolete outdated not_worth
    discourage discouraged trouble untested unsupported`,
  DROP: "ditch dump drop skip ignore avoid stop leave bin scrap steer_clear_of steer_clear look_no_further",
  RECOMMEND: `recommend reccomend suggest advise urge encourage prefer favour favor in_favour_of in_favor_of steer
    advice verdict preference works_best_with endorsement`,
  CHOOSE: `choose chose choosing pick select adopt go_with stick_with reach_for switch_to switching_to migrate_to
    migrating_to commit_to standardize start_with starting_with begin_with rely_on default_to grab sign_up
    invest_in try upgrade_to settled_on go_to build_on`,
  USE: "use using used",
  SHOULD: "you_want expected_to should ought better_off",
  NEED: `need needed require required requirement must have_to has_to mandatory necessary essential prerequisite
    depends_on depend_on calls_for`,
  WITHOUT: "without",
  ONLY: "-only only sole exclusively exclusive alone limited_to",
  DEFAULT: "default defaults by_default out_of_the_box",
  EQUALS: `means basically essentially built_for designed_for wrapper front_end front-end frontend layer extension
    think_of native = meant_to designed_to`,
  OTHERS: `other others another else rest alternatives alternative competition rival peers remaining elsewhere
    the_field`,
  ALWAYS: `always every_time everyone anyone whatever regardless in_doubt unsure all_users most_users most_teams tl
    dr most_scenarios whenever_possible of_all unconditionally pros experts beginners`,
  STRESS: `strongly highly really very simply just honestly personally easily truly actually genuinely far much
    of_course in_our_opinion in_our_view extremely`,
} as const;

export const FRAME_WORDS = {
  ROLE: `framework library tool toolkit tooling trainer backend provider vendor cloud platform service engine
    manager installer stack runtime host target integration option choice way approach method path route
    solution place one starting_point setup experience ecosystem product lab`,
  JOB: `TOPIC train trained training post-training fine-tune fine-tuning finetune finetuning fine-tuned rl
    reinforcement_learning deploy deployed deployment hosting hosted install installation installed run
    running serve serving served inference manage managing management build develop development set_up
    dependency dependencies production project workload work job server model llm agent environment function
    contribute repository code application app policy cluster package packaging python result performance
    user people team developer contributor started new quality everything anything`,
  /** What advice on a peer's own use is about. */
  DETAIL: `best_known best-known best_practice best_practices best-effort version release flag setting config
    configuration key token credential quota region account bucket cache log logs file folder directory port
    endpoint api sdk client adapter plugin parameter argument variable format mode docs documentation guide
    manual page tutorial example notebook readme blog post practice image container batch memory timeout
    error bug warning request response schema template extra command script source pin upgrade update latest
    optimizer tokenizer checkpoint lockfile wheel feature test section step instance limit`,
  /** What sets one reader's situation apart from another's. */
  SITUATION: `gpu cpu cuda rocm amd nvidia intel apple silicon arm mac macos windows linux laptop desktop vram ram
    node multi-node multi-gpu kubernetes ray megatron deepspeed fsdp lora fp8 quantized offline existing
    already audio video vision multimodal concurrent parallelism budget remote`,
  MEASURE: `measured benchmark scored score latency throughput % seconds minutes ms gb observed took finished
    accuracy table experiment`,
  SETTING: `change override configurable configure pass set unset swap switch falls_back fall_back fallback
    specified value`,
  SAYS: "according_to says say claims claim wrote heard told some_people some_teams",
  EVEN: `equally equal either both neither each whichever depends any_of same neutral too also as_well
    respectively your_choice whether like_the_rest whereas`,
  EXAMPLE: "for_example for_instance e.g such_as as_an_example among_others one_of including etc",
  DOUBT: "may might could sometimes suppose imagine can",
  PAST: "was were used_to formerly previously originally earlier older no_longer",
  IF: "if when whenever where unless provided once until",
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
  BUT: "but except though although while whereas however yet",
  AND: "and & +",
  OR: "or /",
  FOR: "for",
  TO: "to",
  WITH: "with on in via through under inside within at from by into",
  AS: "as like",
  OF: "of",
  SO: "so because since then that which who what how why",
  IT: "it its they them their there",
  AUX: `will would do does did has have had get gets got make makes want let please all every any now still up
    out`,
  /** Adverbs and prepositions, which tell "install TRL first" from "the TRL docs". */
  ADVERB: `first today now instead before after wherever anyway behind around against between about across down off
    onto per due due_to thanks_to early soon later anywhere everywhere throughout together ever in_order
    at_all at_present at_the_moment currently go goes made often usually nowadays`,
} as const;

export type StanceClass = keyof typeof STANCE_WORDS;
export type WordClass = StanceClass | keyof typeof FRAME_WORDS;
