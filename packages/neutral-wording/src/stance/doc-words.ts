// Written by `npm run wording`. Do not edit.

/** The stems of the words that are common in technical docs. */
export const DOC_WORDS: string = `a a-z a-za-z aa aarch ab abandon abc abi abiliti ability able abort about abov abs
absenc absent absolut absolute absorb abstract abstraction abus abusiv ac academic
acc accelerat acceleration accelerator accelerometer accent accept acceptabl acceptanc
acces access accessibility accessibl accidental accommodat accompani accompany accomplish
accord according account accumulat accumulation accuracy accurat accurate achiev
acknowledg acknowledgement acknowledgment acme acquir acquisition acros act action
actionabl activ activat activation active activiti activity actor acts actual ad
ad-hoc ada adam adamw adapt adaptation adapter adaptiv add addition additional additiv
addr addres address adds adequat adher adherenc adjacent adjust adjustment admin
administrator adopt adoption advanc advancement advantag adversarial advertis advic
advis advisori advisory ae af affect affiliat affinity after afterward ag again against
age agent agentic aggregat aggregation aggregator aggression aggressiv agnostic ago
agre agreement ahead ai ai-assist ai-generat ai-power aid aim aime aims aiohttp air
aistudio aka al alert alex alexander algorithm algorithmic alia alias alibaba alic
align alignment alik aliv all all-extra all-fil all-in-on all-minilm-l allenai allocat
allocation allow allowfullscreen allowlist almost alon along alongsid alpaca alpha
alphabetical already also alt alter alternat alternativ alternative although altogether
alway am amaz amazon amazonaw ambient ambiguity ambiguou amd amend america among
amount an anaconda analogou analys analysi analyst analytic analytical analyz analyzer
anatomy ancestor anchor and android angl animal animat animation annotat annotation
announc announcement annual anonymou another answer anthropic anti-pattern anticipat
any anymor anyon anyth anytim anyway anywher apach apart api api-bas api-key api-referenc
apikey apis apiversion apologiz apology app appeal appear appearanc append appendix
appl appli applicabl application apply appoint appreciat approach appropriat appropriate
approv approval approximat approximate approximation apps apr april apt apt-get arbitrari
arbitrary arc arch architect architectur architectural archiv archiveprefix are area
aren arena arg argpars args argu argument argv aris arithmetic arm arn around arrang
array arriv arrow art articl artifact artificial arxiv as as-i asc ascend ascii asid
ask asks aspect assemb assembl assert assertion asses assess assessment asset assign
assigne assignment assist assistanc assistant associat association assum assumption
assuranc ast astral astral-sh async asyncclient asynchronou asynchronous asyncio
at atomic attach attachment attack attacker attempt attend attention attn attr attribut
attributeerror attribution audienc audio audit aug augment augmentation august auth
authenticat authentication author authoritativ authority authoriz authorization auto
auto-detect auto-detection auto-discover auto-fix auto-generat auto-load autocomplet
autogen automat automatic automatical automation automodelforcausallm autonomou autonomous
autoplay autotokenizer auxiliary availability availabl avatar averag avg avoid await
awar award awarenes away awesom aws axes axis az azur b b-a b-bas b-chat b-instruct
b-instruct-v b-it b-v ba back back-and-forth backbon backend background backoff backtick
backup backward bad badg bak bake balanc balancer ban band bandwidth bank banner
bar bare barrier bars bas base baselin basemodel baseurl bash bashrc basi basic basical
basicconfig batch bb bc bd be bear bearer beat beautiful becam becaus becom bedrock
been befor began begin beginn beginner behalf behav behavior behavioral behaviour
behind belief believ belong below bench benchmark beneficial benefit berkeley bert
besid best best-effort best-practic beta better between beyond bf bfloat bg bias
bibtex bidirectional big bigger biggest bill billion bin binari binary bind binding
bird bit bits black blank blend blind bloat blob block blocker blog blue blueprint
bm board bob bodi body boilerplat bold bolt bonu book bookkeep bool boolean boost
boot bootstrap bootstrapp border borrow bot both boto bots bottleneck bottom bound
boundari boundary box br brac bracket brain brainstorm branch brand breadth break
breakdown breakpoint brevity brew bridg brief bring brittl broad broadcast broader
brok broken brought brown brows browser browser-bas bs bsd bubbl bucket budget buffer
bug bugs build build-arg builder built built-in builtin bulk bullet bump bunch bundl
burden burn burst bus busines busy but button buy by bypas bypass byt byte c ca cach
cadenc calc calculat calculation calculator calendar calibrat calibration california
call callabl callback caller callout came camelcas camera campaign can cancel cancell
cancellation candidat cannot canonical canva cap capabiliti capability capabl capacity
capital capitaliz capitalization capp caps caption captur car card care career careful
cargo carlo carri carry cas cascad case case-insensitiv case-sensitiv cast casual
cat catalog catastrophic catch catch-all categori categorical categoriz categorization
category caught caus causal caution cautiou caveat cb cc cd cdn ce ceil cell celsiu
center central centraliz cerebra cert certain certifi certificat certification cf
cfg chain chain-of-thought challeng chanc chang changelog channel chapter char character
characteristic charg charset chart chat chat-completion chatbot chatgpt chatt cheap
cheaper cheapest check checkbox checker checklist checkout checkpoint checksum chen
child children china chines chip chmod choic choos chor chos chosen chrom chroma
chromium chronological chunk churn ci circl circular circumstanc cit citation cite
city ckpt cl claim clamp clarifi clarification clarify clarity clas class classic
classical classifi classification classifier classify classmethod classnam claud
claude-cod claude-opu claude-sonnet claus clean cleaner cleanup clear clearer cli
click clickabl client client-sid clip clipboard clipboard-writ clipp clock clon clos
close closer closest closur cloud cloud-bas cloud-nativ cloudflar cls cluster clutter
cmak cmd cn co cod code codebas codecov coder codex coefficient coerc coexist coffe
cognitiv coher coherenc coherent cohesiv coin col colab colab-badg cold collaborat
collaboration collaborativ collaborator collaps collapsibl colleagu collect collection
collectiv collector collid collision colocat colon color cols column com combin combination
come comfortabl comma comma-separat command command-lin comment commentary commercial
commit commitment committ common communicat communication communiti community comp
compact compaction compani companion company compar comparabl comparativ comparison
compatibility compatibl compell compensat compet competition competitiv competitor
compil compilation compiler complain complaint complement complementary complet complete
completenes completion complex complexiti complexity compli complianc compliant complicat
component compos composabl composit composition compound comprehension comprehensiv
compres compress compression compris compromis comput computation computational computer
concat concatenat concatenation concept conceptual concern concis conclud conclusion
concret concrete concurrency concurrent conda conda-forg condens condition conditional
conduct conf conferenc confidenc confident confidential confidentiality config configur
configurabl configuration confirm confirmation conflict conform conftest confus confusion
congratulation conjunction conn connect connection connectivity connector cons consecutiv
consensu consent consequenc consequent conservativ consider consideration consist
consistency consistent consol consolidat const constant constitut constrain constraint
construct construction constructiv constructor consult consum consumer consumption
contact contain container containeriz content content-typ context context-awar contextual
contiguou continu continual continuation continuity continuou continuous contract
contradict contradiction contrast contrib contribut contribution contributor contributor-covenant
control controll controller conv convenienc convenient convention conventional converg
convergenc conversation conversational conversion convert converter convey cook cookbook
cooki cool coordinat coordination coordinator copi copilot copy copy-past copyright
cor core corner coroutin corporat corpu correct correction correctiv correctnes correlat
correlation correspond corrupt corruption cors cosin cost cost-effectiv cot could
couldn count counter counterpart countri country coupl cours cov covenant cover coverag
cp cpp cpu cpu-on cpus craft crash crawl creat creation creativ creativity creator
credential credit criteria criterion critic critical criticism cron cros cross cross-check
cross-platform cross-referenc crucial cs css csv ctrl ctx cu cuda cultur cultural
cumulativ cur curat curation curiou curl currency current cursor curv custom customer
customiz customizabl customization cut cutoff cuts cutt cutting-edg cv cwd cycl d
da daemon dai damag danger dangerou dark dash dashboard dat data data-driven databas
databrick datacenter dataclas dataclass datafram dataloader dataset date datetim
david day days db dc dd de deactivat dead deadlin deal deb debat debian debt debug
debugg debugger dec decay december decent decid decimal decision decision-mak declar
declaration declarativ declin decod decoder decompos decomposition decorat decorator
decoupl decreas dedicat dedup deduplicat deduplication deem deep deeper deepseek
deepseek-ai deepseek-chat deepseek-r deepseek-v deepspe def default defect defend
defens defensiv defer deferr defin definite definition defs degrad degradation degre
del delay delegat delegation delet deletion deliberat deliberate delimiter deliver
deliverabl delivery delta demand demo demonstrat demonstration deni denial denot
dens density deny dep department depend dependenci dependency dependent deploy deployment
deprecat deprecation deps depth deriv derivativ derogatory desc descend descendant
describ description descriptiv descriptor deserializ deserialization deserv design
designat designer desir desirabl desktop despit destination destroy destructiv detach
detail detect detection detector determin determinism deterministic deterministical
dev develop developer development deviat deviation devic devop devtool df di diagnos
diagnosi diagnostic diagram dialect dialog dialogu dict dictionari dictionary did
didn die dies diff differ differenc different differentiat difficult difficulty diffusion
digest digit digital dim dimension dims dir direct direction directiv directori directory
dirnam dirs dirty disability disabl disadvantag disagre disallow disambiguat disappear
discard disciplin disclaimer disclos disclosur disconnect discord discount discourag
discover discoverability discoverabl discovery discret discus discuss discussion
disk disparagement dispatch dispatcher display disrupt dist distanc distill distillation
distinct distinction distinguish distribut distribution div dive diverg divergenc
divers diversity divid divisibl division django dl dm dns do doc docker docker-compos
dockerfil docs docstr docstring doctor document documentation docx doe does doesn
dog doi dollar dom domain domain-specific dominant dominat don done door dot dotenv
dots dott doubl double-check doubt down downgrad download downsid downstream dozen
dp dpo dr draft drag drain dramatical draw drawn drift driv driven driver drop drop-in
dropdown dropout dropp dry dry-run ds dt dtyp du dual duckduckgo due dummy dump duplicat
duplication dur durabl duration dynamic dynamical e e-commerc e-mail ea each eager
ear earlier earliest earn ease easi easier easiest easy easy-to-us eat eb ec echo
economic ecosystem ed edg edge edit editabl edition editor edu education educational
ee ef effect effectiv effective effectivenes efficiency efficient effort eg egres
eight either el elaborat elaps elastic electronic elegant element elevat elif eligibl
eliminat else elsewher em email emb embed embedd embedding embrac emerg emission
emit emitt emoji emotional empathy emphasi emphasiz empirical employ employe empower
empty emulat en en-u enabl encapsulat enclos encod encoder encounter encourag encrypt
encrypted-media encryption end end-to-end end-user endif endpoint ends endswith energy
enforc enforcement engag engagement engin engineer english enhanc enhancement enjoy
enough enrich ensur enter enterpris enterprise-grad entir entire entiti entity entra
entri entropy entry entrypoint enum enumerat env envelop environ environment environment-specific
environment-variabl environmental envs eof eos ep ephemeral episod epoch eprint epsilon
eq equal equality equation equipp equivalent err error error-pron es escalat escalation
escap especial essenc essential establish estimat estimation estimator et etc ethical
ethnicity eu europ european eval evaluat evaluation evaluator even event event-driven
eventual ever every everyday everyon everyth everywher evict eviction evidenc evolution
evolv ex exact examin exampl exce exceed excel excellent except exception exceptional
excerpt excessiv excessive exchang excit exclud exclusion exclusiv exclusive exe
exec execut executabl execution executiv executor exempt exercis exhaust exhaustion
exhaustiv exhibit exist existenc exit exp expand expandabl expansion expect expectation
expens expensiv experienc experiment experimental experimentation expert expertis
expir expiration expiry explain explanation explanatory explicit explod exploit explor
exploration exploratory explorer exponential export exporter expos exposur expres
express expression expressiv ext extend extensibility extensibl extension extensiv
extensive extent external extra extract extraction extractor extrem extreme eye f
fa fabricat fac face facebook facilitat fact factor factori factory factual fahrenheit
fail failur fair faith faithful fake fall fallback fals fami famili familiar familiarity
fan fan-out faq faqs far fashion fast fastapi faster fastest fatal fault favor favorit
fb fc fd fe feasibl feat featur feb february fed fee feed feedback feel fenc fetch
few few-shot fewer ff fff fi field fight figur fil file file-bas filenam filepath
filesystem fill filter final finaliz financ financial find finding fine fine-grain
fine-tun finetun fingerprint finish fir fire firewall firework first first-clas first-tim
fish fit fitnes fits fitt five fix fixtur flag flagg flak flaky flash flash-attn
flask flat flatten flavor flex flexibility flexibl flight flip float floor flow flowchart
flush fly fmt fn focu focus fold folder folk follow follow-up font foo food footer
footprint for forbid forbidden forc foreach forecast foreground foreign forest forever
forget forgett forgot forgotten fork form formal format formatt formatter former
formula formulat formulation forth forum forward foster found foundation foundational
four fourth fp fr frac fraction fragil fragment fram frameborder framework franc
francisco fre free free-form freedom freez french freq frequency frequent fresh freshnes
friction friday friend from front front-end frontend frontier frontmatter frozen
frustrat fs fsdp fssl ft ful fulfill full full-stack full-text fun func function
function-call functional functionaliti functionality fund fundamental further furthermor
fus fusion futur fuzzy g ga gain gallery gam game gamma gao gap gaps garbag gat gate
gateway gather gaug gave gb gc gcloud gcp gcs ge gear gemini gemma gen genai gender
general general-purpos generaliz generalization generat generation generativ generator
generic generou genr genuin genuine geometry german get get-start getattr getenv
getlogger gets gett getting-start gg ggerganov gguf gh ghcr gib gif gist git git-scm
github githubusercontent gitignor gitlab giv give given glanc glm glob global glossary
glue gmail go goal goes gold golden gone good goodby googl googleapi got gotcha gov
govern governanc government gpt gpt-os gpu gpus grab graceful grad gradient gradio
gradual grafana grammar grant granular granularity graph graphic graphical gray great
greater greatest greedy green greet grep grid grok groq ground group grow growth
grpc grpo gs gsm gt gu guarante guard guardrail gues guess guest gui guid guidanc
guidelin gyroscop gz gzip h habit hack had haiku half hallucinat hallucination halt
halv hand hand-written handful handl handler handoff hands-on handshak handy hang
happen happy harass harassment harassment-fre hard hard-cod hardcod harden harder
hardwar harm harmful harmles harnes harness has hasattr hash hashlib hasn hat hatch
hav have haven he head header heading headles headlin headroom health healthcar healthy
hear heard heart heartbeat heavi heavier heavy height held hello helm help helper
helpful henc her here herm hero hesitat heterogeneou heuristic hex hexdigest hey
hf hi hid hidden hide hierarchi hierarchical hierarchy high high-level high-performanc
high-quality high-throughput higher higher-level highest highlight him hint his histogram
histori historical history hit hits hitt hl hold holder home homebrew homepag honest
honor hood hook hop hope horizontal host hostnam hot hour hous hover how how-to however
hr href html http http-bas httpexception httpx hu huang hub huge hugg huggingfac
huggingface-cli huggingfaceh human human-in-the-loop human-readabl humaneval hundr
hundred hurt hybrid hyperparameter hyphen hypothesi hypothetical i iam ibm icon id
ide idea ideal idempotent identical identifi identification identifier identify identiti
identity ides idle ids idx ie if ifram ignor ii iii illegal illustrat illustration
illustrativ im imag imagery imagin img immediat immediate immutabl imp impact imperativ
impl implement implementation impli implication implicit import importabl importanc
important importerror importlib impos impossibl impressiv improv improvement in in-depth
in-flight in-memory in-plac in-proces in-progres inaccurat inactiv inappropriat inbound
inc incident includ inclusion inclusiv incom incompatibility incompatibl incomplet
inconsistenci inconsistency inconsistent incorporat incorrect increas increasing
incredib increment incremental incur inde indefinite indent indentation independent
index indic indicat indication indicator indirect individual industri industry inefficient
inf infer inferenc inferr infinit infinity inflat influenc info inform information
informational informativ infra infrastructur ingest ingestion ingredient ingres inherent
inherit inheritanc ini init initial initializ initialization initiat initiativ inject
injection inlin inner innovation innovativ input insecur insert insertion insid insight
inspect inspection inspector inspir inspiration instability install installabl installation
installer instanc instant instantiat instantiation instead institut institution instruct
instruction instruction-follow instrument instrumentation insufficient insult int
intact integer integrat integration integrity intel intelligenc intelligent intend
intensiv intent intention intentional interact interaction interactiv interactive
intercept interchangeabl interest interfac interfer interleav intermediat internal
international internet interoperability interpolat interpolation interpret interpretation
interpreter interrupt interruption intersection interval intervention interview into
intro introduc introduction introductory intuition intuitiv invalid invalidat invaluabl
invariant invent inventory invers invert invest investigat investigation investment
invisibl invit invocation invoic invok involv io ios ip ipc ips ipv ipynb ipython
irrelevant irreversibl is isinstanc isn iso isolat isolation issu issuecomment it
item itemnam iter iterabl iterat iteration iterativ iterative iterator its itself
j ja jan jane january japanes jargon java javascript jinja job jobs john join joint
journal journey jpeg jpg jq js json json-schema jsonl jsx judg judgment july jump
june jupyter just justifi justification justify jwt k kaggl kb keep kept kernel key
key-valu keyboard keyerror keys keyword kick kill kimi kimi-k kind kindnes kit kl
knob know knowledg knowledgeabl known kubernet kv kwarg l la lab label labell labs
lack ladder lag lambda lan land landscap lang langchain langfus langgraph languag
language-specific laptop larg large large-scal larger largest last late latency latent
later latest latex latter launch launcher law laws lay layer layout lazi lazy ld
le lead leader leaderboard leadership leaf leak leakag lean learn learner learning
least leav led lee left legacy legal legend legitimat legitimate len length lengthy
lens less lesson let lets lett letter level leverag li liability liabl lib librari
library libs licens lies life lifecycl lifetim lift light lighter lightn lightweight
lik like likelihood likewis limit limitation lin line linear link linkedin lint linter
linux list listen listener listing lite litellm literal literatur littl liu liv live
ll llama llamaindex llm llm-bas llm-generat llm-power llms lm lmstudio ln lo load
loader loc local local-dir localhost localiz localization localstorag locat location
lock lockfil log logg logger logic logical login logit logo logocolor logout logprob
logs london long long-context long-form long-horizon long-liv long-runn long-term
longer longest look lookup loop loopback loos lora los lose loss lost lot lots loud
love low low-latency low-level lower lower-level lowercas lowest lr lru ls lssf lt
lu m ma mac machin machine-readabl machinery maco made magic magnitud mail mailto
main mainstream maintain maintainability maintainabl maintainer maintenanc major
majority mak make makefil malform maliciou mamba man manag manageabl management manager
mandatory manifest manipulat manipulation manner manual many map mapp mapping maps
march margin marginal mark markdown marker market marketplac markup mask mass massiv
master match material materializ math mathematic mathematical matplotlib matric matrix
matter matur max max-width maximiz maximum may mayb mb mc mcp mcpserver md mdx me
mean meaning meaningful meant meanwhil measur measurabl measurement mechanic mechanical
mechanism media median medical medium meet meeting mem member membership memori memory
memory-efficient mental mention menu merchantability mere merg mermaid mesh messag
met meta meta-llama metadata metal meter method methodology metric mi mib michael
micro microservic microsoft mid middl middlewar might migrat migration mileston million
millisecond mime mimic min mind mindful mini minimal minimax minimiz minimum minor
mint minu minut mirror misc mislead mismatch miss mission mistak mistral mistralai
misus mit mitigat mitigation mix mixin mixtral mixtur mixture-of-expert mkdir mkdoc
ml mlflow mlp mlx mm mmlu mnt mobil mock mod modal modaliti modality mode model model-nam
model-specific modelcontextprotocol modelscop moderat moderation modern modest modifi
modification modify modul modular modularity module-level moe moment monday money
mongodb monitor monorepo month mood moonshot moonshotai more moreover morn most motion
motivat motivation mount mous mov move movement movi mozilla mp mr ms msg mt much
multi multi-agent multi-gpu multi-lin multi-modal multi-nod multi-stag multi-step
multi-task multi-tenant multi-turn multi-user multilingual multimodal multip multipart
multipl multipli multiplication multiplier multiprocess multitask music must mut
mutabl mutat mutation mutual mv my my-project mypy myself mysql n na naiv nam name
namespac nan nano narrativ narrow narrower national nationality nativ native natur
natural natural-languag nav navigat navigation nb nbsp nd ndarray ne near nearby
nearest necessari necessary need negativ neighbor neither nest net network neural
neutral never new newer newest newlin news next nfs nginx nice nich night nl nlp
nn no no-dep no-op nobody nod node nodej nois noisy non non-block non-default non-deterministic
non-empty non-interactiv non-obviou non-standard non-stream non-technical non-trivial
non-zero none noqa nor norm normal normaliz normalization not notab notabl notation
note notebook noth notic notifi notification notify notimplementederror notion noun
nov novel november now np npm npmj npx ns nuanc nucleu null nullabl num number numeric
numerical numerou numpy nvidia nvidia-smi o o-mini oauth obj object objectiv obligat
obligation obs observ observability observabl observation observer obtain obviou
obvious occasional occur occurr occurrenc ocr oct october odd of off offensiv offer
offering offic official offlin offload offset often oh oidc ok okay old older oldest
ollama omit omitt on on-demand on-disk on-policy on-premis on-the-f onboard once
one one-click one-lin one-liner one-off one-shot one-tim ones ongo onlin only onnx
onto onward oom op opaqu open open-end open-sourc open-weight openai openai-compatibl
openai-styl openapi opencod openrouter opensourc opentelemetry operat operation operational
operator opinion opinionat opportuniti opportunity oppos opposit ops opt opt-in opt-out
optim optimal optimiz optimization optimizer option optional opts opus or oracl orang
orchestrat orchestration orchestrator order ordinary org organiz organization organizational
orgs orient orientation origin original originat orphan orthogonal os oss otel other
otherwis otlp our ours ourselv out out-of-memory out-of-the-box outag outbound outcom
outdat outer outgo outlier outlin outperform output output-dir outputt outright outsid
outstand over overall overcom overfitt overflow overhead overlap overlapp overlay
overload overrid overridden oversight overview overwhelm overwrit overwritten own
owner ownership owns p pace pack packag pad padd pag page paginat pagination paid
pain paint pair pairwis palett panda pane panel paper par paradigm paragraph parallel
parallelism paralleliz parallelization param parameter parameteriz parametriz parent
parenthes pari parity park parquet pars parser part parti partial participant participat
participation particular partition partner party pass pass-through passag passiv
passthrough password past pat patch path pathlib patient pattern paus pay payload
payment pays pc pd pdf pdfs peak peek peer peft pem penaliz penalti penalty pencil
pend peopl pep peps pepy per per-fil per-model per-request per-step per-task per-token
per-turn per-user perceiv percent percentag percentil perception perf perfect perform
performanc performant perhap period periodic periodical permanent permission permissiv
permit permitt perplexity persist persistenc persistent person persona personal personality
personaliz perspectiv pg phas phi philosophy phon photo php phras physic physical
pi pick picker pickl pictur picture-in-pictur pid piec pii pil pillow pin ping pinn
pins pip pipe pipelin pipx pitfall pivot pixel pkg pl plac placeholder placement
plain plain-text plaintext plan plann planner plant platform platform-specific plausibl
play playbook player playground playwright pleas pledg plenty plot plott plug pluggabl
plugin plumb plural plus pm png pnpm pod pods poem poetry point pointer polar polici
policy polish political poll pollut pool poor pop popular populat population popup
port portabl portal portfolio portion pos position positional positiv possib possibiliti
possibility possibl post post-process post-train postgr postgresql potential power
powerful powershell pp ppo pr practic practical practitioner pre pre-built pre-commit
pre-commit-config pre-configur pre-defin pre-exist pre-install pre-process pre-releas
pre-train prebuilt preced precedenc precis precise precision predat predefin predict
predictabl prediction prefer preferab preferabl preferenc preferr prefers-color-schem
prefetch prefill prefix preliminary preload premium prep prepar preparation prepend
preprint preproces preprocess prerequisit pres presenc present presentation preserv
preservation preset press pressur pretend pretrain prettier pretty prev prevent prevention
preview previou previous pric prim primari primary primaryclas primitiv principal
principl print printf prior prioriti prioritiz priority privacy privat private privileg
pro proactiv proactive prob probab probabilistic probabiliti probability problem
problem-solv problematic proc proce procedur procedural proceed proces process processor
prod produc producer product production production-grad production-ready productiv
productivity professional profil profiler program programm programmatic programmatical
programmer progres progress progression progressiv progressive proj project project-specific
projection prometheu prominent promis promot promotion promotional prompt pron proof
prop propagat propagation proper properti property proportion proportional propos
proposal proprietary pros protect protection proto protobuf protocol prototyp prov
proven provenanc provid provider provider-specific provision proxi proxy prs prun
ps pt pub public publication publish publisher pull pull-request punctuation purchas
pure purpl purpos pursu push put puts putt puzzl pwd px py pycharm pydantic pypa
pypi pyproject pytest python python-version pythonic pythonpath pytorch pyversion
q qa qdrant qlora qr qualifi qualify qualitativ quality quant quantify quantitativ
quantity quantiz quantization quantum quarter queri query question question-answer
queu quick quick-start quickest quickstart quiet quirk quit quot quota qwen r rac
race radiu rag rais ram ran rand randint random randomnes rang rank rapid rare rat
rate rate-limit rather rating ratio rational raw ray rb rbac rc rd re re-enabl re-execut
re-export re-read re-run re-runn re-us reach reachabl react reaction read read-on
readability readabl reader readines readm readme-ov-fil readthedoc ready ready-mad
ready-to-us real real-tim real-world realistic reality realiz realtim reason reasonab
reasonabl rebas rebuild rebuilt recall recap receipt receiv receiver recent recip
recipient reclaim recognition recogniz recommend recommendation recomput reconcil
reconnect reconstruct reconstruction record recording recover recovery recreat recurr
recursion recursiv recursive red redact reddit redeploy redesign redi redirect reduc
reduction redundancy redundant ref refactor refer referenc referr refin refinement
reflect reflection refresh refs refus regard regardles regenerat regex region regional
register registration registri registry regression regular regulation reinforc reinforcement
reinstall reinvent reject rejection rel relat relation relational relationship relativ
relative relax relay releas relevanc relevant reli reliab reliability reliabl religion
reload rely remain remainder remember remind reminder remot remote remov removal
renam render renderer reopen reorder rep repair repeat repeatabl repeated repetition
repetitiv rephras repl replac replacement replay repli replica replicat replication
repo report reporter repositori repository repr represent representation representativ
reproduc reproducibility reproducibl reproduction req request requir requirement
rerank rerun res research researcher resembl reserv reservation reset resett reshap
resid residual resilienc resilient resiz resolution resolv resolver resort resourc
resp respect respectful respectiv respective respond respons responsib responsibiliti
responsibility responsibl responsiv responsivenes rest restart restat restor restrict
restriction restrictiv restructur result resum resumabl retain retention retir retrain
retri retriev retrieval retrieval-augment retriever retry return reus reusability
reusabl reveal revenu revers revert review reviewer revis revision revisit revok
reward rewrit rewritten rf rfc rg rgb rich richer rid right right-click rigid ring
ris risk risky rl rlhf rm ro roadmap robot robotic robust robustnes rock rocket rocm
rol role role-bas roll rollback rollout room root rope rotat rotation rough round
round-trip rout router routin row rows rpc rs rst rtx ru rubric ruby ruff rul rule
rule-bas run runaway runn runnabl runner runs runs-on runtim runtimeerror rust s
saas sacrific safe safeguard safer safest safetensor safety sagemaker said sake sal
same sampl sampler san sandbox sanitiz sanitization sanity satisfi satisfy saturat
sav save saving saw say says sc scaffold scal scalability scalabl scalar scan scann
scanner scatter scen scenario schedul scheduler schem schema school scienc scientific
scientist scikit-learn scipy scop scor scorer scrap scraper scratch screen screenshot
script scroll sd sdk sdks se seamles seamless search searchabl season seat sec second
secondary secret section secur secure security sed see seed seek seem seen sees segment
segmentation select selectabl selection selectiv selective selector self self-contain
self-host sell semantic semantical semver send sender senior sens sensibl sensitiv
sensitivity sent sentenc sentence-transformer sentiment sentinel sep separat separate
separation separator september seq sequenc sequencediagram sequential seri serial
serializ serializabl serialization seriou serper serv server server-sent server-sid
serverles servic session set sets sett setting settl setup setuptool seven sever
several severity sex sexual sexualiz sf sft sglang sh sha shadow shall shallow shap
shar shard shareabl sharp she sheet shell shield shift shim shin ship shipp shm-siz
shop shopp short short-circuit short-liv shortcut shorten shorter shortest shorthand
shot should shouldn show showcas shown shrink shuffl shut shutdown si sibl sid side
side-by-sid sidebar sign sign-in signal signatur significant signup silenc silent
silicon sim similar similarity simp simpl simpler simplest simplicity simplifi simplification
simplify simulat simulation simulator simultaneou simultaneous sinc singl single-agent
single-fil single-nod single-turn singleton singular sink sit site site-packag sits
sitt situation six siz size sk skeleton sketch skill skip skipp sky sla slack slash
sleep slic slid slider slight slim slot slow slower slowest slug slurm sm small smaller
smallest smart smarter smith smok smooth smoother snak snapshot snippet so social
socio-economic sock socket soft softmax softwar sold sole solid solution solv solver
some somehow someon someth sometim somewhat somewher song sonnet soon sophisticat
sort sota sound sourc sp spac spam span spanish spann sparing spark spars spatial
spawn spe speak speaker spec special specialist specializ specialization specifi
specific specifical specification specificity specify spectrum speculativ speech
speed speedup spell spend spent sphinx spik spin spinn spinner spirit split splitt
spoken sponsor spot spread spreadsheet sql sqlalchemy sqlit sqrt squar src srcset
ss ssd sse ssh ssl sso st stability stabiliz stabl stack stag stal stalenes stall
stamp stand standalon standard standardiz stanford star start starter startswith
startup stash stat state-of-the-art stateful stateles statement static statistic
statistical statu status stay std stderr stdin stdio stdout steer stem step step-by-step
stepp stick sticky still stitch stochastic stock stop stopp stor storag stori story
str straight straightforward strategi strategic strategy stream streamabl streamlin
streamlit street strength strengthen stres strftim strict stricter strik string stringify
strip stripp striv strok strong stronger strongest structur structural struggl stub
stuck student studi studio study stuff styl su sub sub-agent sub-task subagent subclas
subclass subcommand subdirectori subdirectory subdomain subfolder subgraph subject
subjectiv submission submit submitt submodul subproces subprocess subscrib subscriber
subscription subsection subsequent subset substantial substitut substitution substr
subsystem subtask subtl subtract succe succeed succes successful such sudden sudo
suffer suffic sufficient suffix suggest suggestion suit suitabl sum summ summari
summariz summarization summary sums sun sunny super superior supersed supervis supervision
supp supplement suppli supply support suppos suppres suppress sure surfac surpass
surpris surround survey surviv suspect suspend suspiciou sustain sustainabl svg swagger
swap swapp swe-bench sweep swift switch symbol symbolic symlink symptom sync synchroniz
synchronization synchronou synchronous syntax synthesi synthesiz synthetic sys system
system-level system-wid systematic systematical t tab tabl tabs tabular tackl tag
tagg tags tail tailor tak take takeaway taken talk tap tar target task task-specific
tax taxonomy tb tbody tc tcp td teach teacher team teammat tear teardown tech technical
techniqu technologi technology tediou tee telemetry tell temp temperatur tempfil
templat temporal temporari temporary ten tenant tend tens tensor tensor-parallel-siz
tensorboard tensorflow term terminal terminat termination terminology terraform test
testabl text text-align text-bas text-embedd text-generation text-on text-to-speech
textual tf th than thank that the their them themselv then theoretical theory ther
thereby therefor thes theta they thin thing think third third-party this thorough
thos though thought thoughtful thousand thre thread threat threaten threshold throttl
through throughout throughput throw thrown thumb thumbnail thus ti tiangolo tick
ticket tie tied tier ties tight tighten tighter tiktoken til tim time time-bas time-consum
timedelta timelin timeout timeouterror timer timestamp timezon timing tiny tip tips
titl tl tls tmp to toc toctre today todo together toggl token token-level tokeniz
tokenization tokenizer tokyo told toleranc tolerat tolist toml tomorrow tone too
took tool tool-call tool-us toolbar toolcall toolchain toolkit toolset tooltip top
top-k top-level top-p top-right topic topk topology torch torchrun torchvision total
touch tour toward tower toy tp tqdm tr trac traceback tracer track tracker trad trade-off
tradeoff traditional traffic trail train trainabl trainer trajectori trajectory transaction
transcrib transcript transcription transfer transferr transform transformation transformer
transient transit transition transitiv translat translation translator transmission
transparency transparent transport trap travel travers traversal tre treat treatment
tree trend tri triag trial trick tricky trigger trim trimm trip tripl triton trivial
trl troll troubl troubleshoot tru true truncat truncation trust trustworthy truth
try ts tsx ttl tts tun tune tunnel tupl turbo turn tutorial tv tweak tweet twic twitter
two two-stag txt ty typ type type-check type-saf typeddict typeerror typescript typical
typo u ubuntu ubuntu-latest ui uid uint uis uk ul ultimat ultimate unabl unacceptabl
unaffect unambiguou unauthenticat unauthoriz unavailabl unbound uncertain uncertainty
unchang unclear uncomment uncommitt unconditional uncover undefin under underly underneath
underscor understand understandabl understood undo undon unexpect unexpected unfamiliar
unfortunate unhandl unicod unifi uniform unify uninstall unintend union uniqu unique
unit unittest universal university unix unknown unles unlik unlike unlimit unlock
unmodifi unnecessari unnecessary unpack unpredictabl unprofessional unreachabl unregister
unrelat unreliabl unresolv unresponsiv unsaf unset unsolicit unspecifi unstabl unstructur
unsupervis unsupport unsur until untouch untrust unus unusual unverifi unwant unwelcom
unzip up up-to-dat upcom updat upfront upgrad upload upon upper uppercas upstream
uptim upward urgent uri uris url urllib urls us us-east us-west usa usability usabl
usag usd use use-cas used useful user user-agent user-attachment user-defin user-fac
user-friend user-guid user-level user-provid user-specific userguid userid usernam
uses usp usr usual utc utf util utiliti utility utiliz utilization utm uuid uv uvicorn
uvx ux v vagu val valid validat validation validationerror validator validity valu
valuabl valueerror van vanilla var vari variability variabl varianc variant variation
variety variou vars vary vast ve vec vector vectoriz vehicl vendor venv verb verbatim
verbos verbosity vercel verdict verifi verifiabl verification verifier verify versa
versatil version versu vertex vertical very vi via viabl vibrant vice video view
viewer viewpoint viewport vim violat violation virtual virtualenv visibility visibl
vision vision-languag visit visual visualiz visualization visualstudio vital vl vllm
vllm-project vlm vlms vm vms vocab vocabulary voic void volum vot vote vram vs vscod
vulnerabiliti vulnerability vulnerabl w wait walk walkthrough wall wall-clock wandb
wang want warm warmup warn warning warrant warranti was wasn wast watch water wav
way ways wb we weak weaker weakness weather web web-bas webhook webp webpag websit
websocket webui wechat week wei weigh weight weird welcom well well-defin well-document
well-form well-known well-structur well-suit went were wget what whatever wheel when
whenever wher wherea wherever whether which whichever whil whisper whit whitelist
whitespac whl who whoever whol whom whos why wide widen wider widget width wiki wikipedia
wild wildcard will win wind window winn winner wins wip wir wire wish with within
without wizard won wonder word work workaround workdir worker workflow workload workshop
workspac world worldwid worry wors worst worth would wouldn wrap wrapp wrapper writ
writabl writer written wrong wrot ws wsl wu www x x-api-key xai xl xlsx xml xu xx
xxx xxxx xyz y yaml yang yarn year yellow yes yet yield yml york you your your-api-key
your-key your-usernam yourself youtu youtub yyyy-mm-dd z zero zero-shot zh zhang
zhu zip zone zoom`;
