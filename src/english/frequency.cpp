#include "english/frequency.hpp"

#include <unordered_map>

namespace hearken::english {
namespace {

// These lists are model-written, from general knowledge of English. Each word is followed by a space.
constexpr std::string_view constant_words =
    "a about after again all also am an and any are as at back be because been before but by can come "
    "could day did do down even first for from get give go going good got had has have he her here him "
    "his how i if in into is it its just know like little look made make many me more most much my never "
    "new no not now of off on one only or other our out over people right said say see she should so some "
    "still take than that the their them then there these they thing think this those through time to too "
    "two up us use very want was way we well went were what when where which who why will with work would "
    "year you your ";

constexpr std::string_view everyday_words =
    "able above accept accident account across act action actual add address admit advance advantage "
    "advice afraid afternoon against age ago agree ahead air allow almost alone along already although "
    "always among amount angry animal another answer anyone anything apart appear apple apply area argue "
    "arm army around arrive art article ask attack attempt attention aunt available avoid away baby bad "
    "bag ball bank base basic bear beat beautiful beauty become bed begin beginning behind believe bell "
    "below benefit beside best better between beyond big bill bird birth bit bite black blood blow blue "
    "board boat body bone book born both bottle bottom box boy brain branch bread break breakfast bridge "
    "bright bring broad brother brown build building burn bus business busy buy cake call calm car card "
    "care careful carry case cat catch cause center central century certain chair chance change character "
    "charge cheap check chief child choice choose church circle city claim class clean clear climb clock "
    "close clothes cloud club coat coffee cold collect college color comfortable common community company "
    "compare complete computer concern condition consider contain continue control cook cool copy corner "
    "correct cost count country couple course court cover create cross crowd cry culture cup current cut "
    "damage dance danger dangerous dark date daughter dead deal dear death decide decision deep degree "
    "depend describe design desk detail determine develop die difference different difficult dinner "
    "direct direction dirty discover discuss disease distance divide doctor dog door double doubt draw "
    "dream dress drink drive drop dry due during duty each ear early earth east easy eat edge education "
    "effect effort egg eight either else empty end enemy energy enjoy enough enter entire environment "
    "equal escape especially evening event ever every everyone everything evidence exact example "
    "excellent except exercise exist expect expensive experience explain express extra eye face fact fail "
    "fair fall false familiar family famous far farm fast fat father favorite fear feed feel few field "
    "fight figure fill film final find fine finger finish fire fish fit five fix flat floor flower fly "
    "follow food foot force foreign forest forget form forward four free fresh friend front fruit full "
    "fun funny further future game garden gas gate general gentle gift girl glad glass god gold "
    "government grass great green ground group grow guard guess gun guy hair half hall hand hang happen "
    "happy hard hat hate head health hear heart heat heavy hello help hide high hill history hit hold "
    "hole holiday home hope horse hospital hot hotel hour house however huge human hundred hungry hurry "
    "hurt husband ice idea imagine immediate important impossible improve include increase indeed "
    "individual industry information inside instead interest international island issue job join journey "
    "joy judge jump keep key kick kid kill kind king kiss kitchen knee knife knock knowledge lady lake "
    "land language large last late laugh law lay lead learn least leave left leg less lesson let letter "
    "level library lie life lift light line lip list listen live local lock long lose loss lost lot loud "
    "love low luck lunch machine mad main major man manage mark market marry material matter maybe meal "
    "mean measure meat medicine meet member memory mention message metal method middle might mile milk "
    "million mind minute miss mistake model modern moment money month moon morning mother mountain mouth "
    "move movie music must myself name nation natural nature near necessary neck need neighbor neither "
    "news next nice night nine noise none nor normal north nose note nothing notice number object obvious "
    "occur offer office officer often oil old once open opinion opportunity opposite order ordinary "
    "original outside own page pain paint pair paper parent park part particular party pass past pay "
    "peace perfect perhaps period person personal phone physical pick picture piece place plan plant play "
    "pleasant please pleasure pocket point police political poor popular position possible post pound "
    "power practice prefer prepare present president press pretty prevent price private probably problem "
    "process produce program promise proper protect prove provide public pull purpose push put quality "
    "quarter queen question quick quiet quite race radio rain raise rather reach read ready real realize "
    "really reason receive recent recognize record red reduce refuse regular remain remember remove "
    "repeat reply report require research respect responsible rest result return rich ride ring rise risk "
    "river road rock roll roof room round rule run sad safe sale salt same save scene school science sea "
    "search season seat second secret seem sell send sense separate serious serve service set settle "
    "seven several shake shall shape share sharp ship shirt shoe shoot shop short shot shoulder shout "
    "show shut sick side sight sign silence silver similar simple since sing single sister sit situation "
    "six size skill skin sky sleep slow small smell smile smoke snow social society soft soldier someone "
    "something sometimes son song soon sorry sort sound south space speak special speech speed spend "
    "sport spread spring square stage stand standard star start state station stay steal step stick stone "
    "stop store story straight strange street strength strike strong student study stuff stupid style "
    "subject succeed success such sudden suffer sugar suggest suit summer sun supply support suppose sure "
    "surface surprise sweet swim system table talk tall taste tax tea teach teacher team tear tell ten "
    "term terrible test thank thick thin third though thought thousand three throw tie tired today "
    "together tomorrow tonight tooth top total touch toward town trade train travel treat tree trip "
    "trouble true trust truth try turn twelve twenty twice type uncle under understand unit until upon "
    "useful usual value various view village visit voice wait wake walk wall war warm wash watch water "
    "wave weak wear weather week weight welcome west wet wheel whether while white whole whose wide wife "
    "wild win wind window winter wish within without woman wonder wood word world worry worse worth write "
    "wrong yard yellow yes yesterday yet young ";

constexpr std::string_view familiar_words =
    "ability abroad absence absolute abuse academic access accompany achieve acid acquire active activity "
    "actor adapt adjust admire adopt adult adventure advertise advise affair affect afford agency agent "
    "aid aim alarm alive alter amaze ambition analysis ancient anger angle ankle announce annual anxious "
    "apparent appeal appearance appoint appreciate approach appropriate approve arrange arrest arrow "
    "artist ash aside asleep aspect assist associate assume atmosphere attach attend attitude attract "
    "audience author authority automatic autumn average awake aware awful awkward background bake balance "
    "band bar bare barrel basket bath battle bay beach bean beard beast bedroom bee beef beer beg behave "
    "belief belong belt bench bend bet bind bitter blade blame blank blanket bless blind block boil bold "
    "bomb boot border bore borrow boss bother bound bowl brave breath breathe brick brief brilliant brush "
    "bucket budget bug bullet bunch burst bury bush butter button cabin cage camera camp campaign cancel "
    "candle cap capable capital captain capture career carpet cash cast castle category cattle cave "
    "ceiling celebrate cell ceremony chain challenge channel chapter chase chat cheat cheek cheer cheese "
    "chemical chest chicken chin chip chocolate citizen civil clever cliff climate cloth coach coal coast "
    "code coin colleague column combine comfort command comment commercial commit committee communicate "
    "compete competition complain complex concentrate concept concert conclusion conduct conference "
    "confidence confirm conflict confuse connect conscious consequence consist constant construct consume "
    "contact content contest context contract contrast contribute convenient conversation convince corn "
    "cottage cotton cough council counter courage cousin cow crack crash crazy cream creature credit crew "
    "crime criminal crisis critical crop crown cruel cure curious curtain curve custom customer cycle dad "
    "daily damp dare data dawn deaf debate debt decade decent declare decline defeat defend define "
    "definite delay delicate delicious delight deliver demand deny department depth desert deserve desire "
    "desperate despite destroy device diet dig dirt disagree disappear disappoint disaster discipline "
    "dish display distant distinct district disturb division document dollar domestic dozen drag drama "
    "drawer driver drown drug drum drunk duck dull dust eager earn ease economic economy edit efficient "
    "elect electric element embarrass emergency emotion employ encourage engage engine engineer enormous "
    "entertain entrance envelope equipment error essential establish estate estimate evil examine "
    "exchange excite excuse exit expand expense experiment expert explode explore expose extend extent "
    "extreme factor factory faint faith fame fan fancy farmer fashion fate fault favor feather feature "
    "fee fellow female fence festival fever file finance firm fist flag flame flash flavor flesh flight "
    "float flood flow focus fog fold folk fond fool football forever forgive fork formal former fortune "
    "frame freedom freeze frequent frighten fuel function fund fur furniture gain gap garage gather "
    "generation generous gentleman genuine ghost giant global glove goal goat govern grab grade gradual "
    "grain grammar grand grant grateful grave gray grip growth guarantee guest guide guilty habit hammer "
    "handle handsome harm hay heaven heel height hell hero hesitate hint hire holy honest honey honor "
    "hook horrible host humor hunt ideal identify ignore ill image impact impress incident income "
    "independent indicate influence inform initial injury ink inner innocent insect insist inspect "
    "install instance instant instruct instrument insurance intelligent intend internal interrupt "
    "interview introduce invent invest investigate invite involve iron item jacket jail jam jaw joint "
    "joke juice junior justice keen kingdom label labor lack ladder lamp lane latter launch lawyer layer "
    "lazy leader leaf league lean leather lecture legal leisure lend length license lid limit link lion "
    "liquid literature load loan location log lonely loose lord lovely lucky magazine magic mail maintain "
    "majority male manager manner map march marriage mass master match mate maximum media medical medium "
    "melt mental menu mere mess mild military mine minimum minister minor mirror mission mix mobile mood "
    "moral motion motor mount mouse mud murder muscle museum mystery nail narrow nasty national native "
    "neat negative nerve nervous nest net newspaper noble nod nonsense noon novel nurse nut obey observe "
    "obtain occasion occupy ocean odd official operate oppose option orange organize origin otherwise "
    "ought oven owe owner pace pack package palace pale pan panel panic partner passage passenger passion "
    "patch path patience patient pattern pause pen pencil penny pepper perform permanent permission "
    "permit persuade pet phase photo phrase piano pie pig pile pilot pin pink pipe pitch pity plain plane "
    "planet plastic plate platform plenty plot plus poem poet poison pole policy polite politics pool pop "
    "population port portion pose positive possess pot potato potential pour powder powerful practical "
    "praise pray precious precise predict presence preserve pressure pretend previous pride priest "
    "primary prince principal principle print prior prison privilege prize proceed product profession "
    "professor profit progress project pronounce proof property propose prospect proud pub publish pump "
    "punch punish pupil purchase pure purple pursue puzzle quantity quit quote rabbit rail range rank "
    "rapid rare rat rate raw react reader reality rear reasonable recall recommend recover refer reflect "
    "regard region regret reject relate relation relative relax release relevant relief religion rely "
    "remark remind remote rent repair replace represent request rescue reserve resist resource respond "
    "response restaurant restore retire reveal reverse review reward rhythm rice rid ridiculous rob role "
    "romantic root rope rose rough route routine row royal rub rubber rude ruin rush sack safety sail "
    "salad salary sample sand satisfy sauce scale scare schedule scheme score scratch scream screen screw "
    "seal secretary section secure security seed seek seize select self senior sensible sensitive "
    "sentence sequence series servant session severe sex shade shadow shallow shame shave sheep sheet "
    "shelf shell shelter shift shine shock shore shower shy signal significant silent silk silly sincere "
    "sink sir site skirt slave slice slide slight slip slope smart smooth snake soap sock soil solid "
    "solution solve somewhere sore soul soup sour source spare species specific spell spin spirit split "
    "spoil spoon spot stable staff stair stamp stare statement status steady steam steel steep stiff stir "
    "stock stomach storm stranger stream stress stretch strict string strip stroke structure struggle "
    "substance sufficient suitable sum supper surround survey survive suspect swallow swear sweat sweep "
    "swing switch sword symbol sympathy tail tale talent tank tap tape target task technical technique "
    "technology telephone television temperature temple temporary tend tennis tent text theater theme "
    "theory therefore thief thorough thread threat throat thumb ticket tide tidy tight till tin tiny tip "
    "title toe toilet tone tongue tool topic tough tour towel tower toy trace track tradition traffic "
    "transfer transport trap treasure trend trial trick truck tube tune tunnel twin twist typical ugly "
    "unable uniform union unique universe university unless unusual upper upset urge urgent vacation "
    "valley valuable variety vary vast vegetable vehicle version victim victory video violent vision "
    "visitor vital volume vote wage wander waste wealth weapon web wedding weekend weigh weird whatever "
    "whisper whistle width willing wine wing winner wipe wire wise witness wonderful wooden wool worker "
    "wound wrap wrist writer youth zero zone ";

using Frequencies = std::unordered_map<std::string_view, Frequency>;

Frequencies listed_frequencies() {
  Frequencies frequencies;
  const auto add = [&](std::string_view words, Frequency frequency) {
    while (!words.empty()) {
      const std::size_t space = words.find(' ');
      frequencies.emplace(words.substr(0, space), frequency);
      words.remove_prefix(space + 1);
    }
  };
  add(constant_words, Frequency::constant);
  add(everyday_words, Frequency::everyday);
  add(familiar_words, Frequency::familiar);
  return frequencies;
}

}  // namespace

Frequency frequency_of(std::string_view word) {
  static const Frequencies frequencies = listed_frequencies();
  const auto found = frequencies.find(word);
  return found == frequencies.end() ? Frequency::occasional : found->second;
}

}  // namespace hearken::english
