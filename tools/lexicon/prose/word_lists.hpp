#pragma once

#include <string>
#include <string_view>

#include "wordnet.hpp"

// What reading a description takes that WordNet does not say.
namespace hearken::tools::prose {

/// Words with a space between each two. It is searched as it stands, so that no program pays for it as it
/// starts.
class WordList {
 public:
  constexpr explicit WordList(std::string_view spaced) : spaced_{spaced} {}

  bool operator()(std::string_view word) const {
    if (word.empty() || word.find(' ') != std::string_view::npos) return false;
    for (std::size_t at = spaced_.find(word); at != std::string_view::npos; at = spaced_.find(word, at + 1)) {
      const std::size_t end = at + word.size();
      if ((at == 0 || spaced_[at - 1] == ' ') && (end == spaced_.size() || spaced_[end] == ' ')) return true;
    }
    return false;
  }

 private:
  std::string_view spaced_;
};

inline constexpr WordList is_determiner{
    "a an the this that these those some any no each every either neither another its his her their your my "
    "our "
    "several many few both all much such whose one two three four five six seven eight nine ten eleven "
    "twelve "
    "dozen dozens twenty thirty forty fifty hundred hundreds thousand thousands"};
/// The lexicon's, and those that only prose has.
bool is_preposition(std::string_view word);
inline constexpr WordList is_conjunction{
    ", and or but nor yet though although because if unless while whilst when whenever where wherever "
    "whether so"};
inline constexpr WordList is_pronoun{
    "i you he she it we they me him her us them this that these those there who whom which what one somebody "
    "someone something anybody anyone anything nobody nothing none everybody everyone everything itself "
    "himself "
    "herself themselves yourself myself mine yours hers ours theirs some all both each"};
inline constexpr WordList is_copula{
    "is are was were be been being am isn't aren't wasn't weren't it's he's she's that's there's here's "
    "what's "
    "they're you're we're i'm"};
/// These too lead to what a thing is like.
inline constexpr WordList is_linking_verb{"looks look seems seem appears appear feels feel"};
inline constexpr WordList is_having{"has have had having hasn't haven't you've i've they've we've"};
inline constexpr WordList is_modal{
    "to can cannot can't could couldn't may might must shall should shouldn't will won't would wouldn't do "
    "does "
    "did don't doesn't didn't you'll you'd it'll it'd i'll i'd he'd she'd they'd they'll"};
inline constexpr WordList is_plain_adverb{
    "not never very too so quite rather also here there now then just only ever always almost away how why"};

/// What follows one of these, to the end of its clause, is not there to be handled.
inline constexpr WordList starts_fancy{
    "like unlike than if resembles resemble resembling reminds remind reminiscent recalls suggests "
    "suggesting "
    "imagine wish would might once"};
inline constexpr WordList is_negative{
    "no not never without nor neither isn't aren't wasn't hasn't doesn't don't can't cannot lacks lacking "
    "missing"};
/// THE SIZE OF A COW has no cow.
inline constexpr WordList is_likeness{
    "size shape colour color smell smells scent odour odor stink stinks reek reeks whiff sound taste tastes "
    "look "
    "weight length width height thickness texture consistency shade memory thought idea hint absence lack"};
/// Nor has A PICTURE OF A COW.
inline constexpr WordList is_depiction{
    "picture pictures painting paintings portrait portraits image images drawing sketch sketches photograph "
    "representation likeness form stories story tales scene scenes"};
/// A PAIR OF BOOTS is the boots.
inline constexpr WordList is_measure{
    "pair set piece bit lump chunk length coil pile heap stack bunch bundle row sheet scrap slab slice "
    "strip loaf kind sort type collection couple handful lot group cluster clump patch hunk wedge roll "
    "inches feet yards expanse tangle mass rank ranks film layer flight series array piles heaps stacks "
    "rows"};

/// Nouns that WordNet counts as physical, and that nobody examines.
inline constexpr WordList is_vague_noun{
    "others "
    "thing way side end top bottom middle centre center front back rear edge corner part piece bit lot "
    "kind sort place area world surface object item stuff pair row inch foot yard mile rest half whole "
    "base length line person people someone work matter material substance structure unit course job "
    "level layer section design style model form home land country set stretch spot point left right "
    "north south east west northeast northwest southeast southwest interior exterior inside outside "
    "approach remains exit direction addition creation means good goods one finish art type specimen "
    "example member fellow friend owner occupant mess round straight air breath player beginner solid"};
/// Nouns that can be seen or handled, though their commonest sense is filed under something else.
inline constexpr WordList is_tangible_noun{
    "letter note notice sign inscription label page scroll poster ticket card book newspaper paper "
    "writing lettering graffiti rune symbol signature message document diary journal manuscript leaflet "
    "pamphlet menu certificate receipt calendar map chart postcard stamp seal coin money treasure fire "
    "flame smoke fog mist steam rain snow cloud hole crack scratch stain dent pattern spring plant trunk "
    "ring key case pool board stand post column passage opening arch grave forest wood woods orchard "
    "garden meadow field bush handle light step steps display bank nest litter rubble shadow band bar tag "
    "grip branch handwriting engraving carving mark plaque hatch aerial"};

/// A SQUAT IRON AFFAIR says what a thing is like, and not what it is.
inline constexpr WordList is_stand_in{
    "thing affair object one specimen piece item contraption job fellow model sort"};
/// What has a colour or a material can be seen, whatever else its noun may mean.
inline constexpr WordList is_colour{
    "red orange yellow green blue purple violet pink brown black white grey gray golden crimson scarlet "
    "wooden"};
inline constexpr WordList is_material{
    "stone rock brick concrete glass cloth canvas silk velvet wool linen cotton lace satin felt tweed "
    "wicker porcelain china bone horn wood gold silver iron steel brass bronze copper tin lead metal oak "
    "pine mahogany marble granite plastic leather rubber ivory clay"};
/// Nouns for where a thing is, which its description may mention without their being part of it.
inline constexpr WordList is_surroundings{
    "wall floor ceiling ground air sky sun moon earth sea room light shadow bridge river lake stream "
    "ocean"};

/// Nouns for the place that is being described, or for the way out of it.
inline constexpr WordList is_whereabouts{
    "room chamber hall hallway corridor passage passageway space apartment quarters wing floor storey story "
    "level "
    "town city village building house home direction corner junction intersection bend recess office cellar "
    "basement attic courtyard"};
/// What prose sets in a room, and nobody expects to handle.
inline constexpr WordList is_intangible{
    "shadow light darkness gloom glow air sight view feature detail furnishing decoration decor architecture "
    "structure surface silhouette outline access space blood"};
/// What is nearly always part of something else, however the prose brings it in.
inline constexpr WordList is_fitting{
    "lid handle hinge keyhole lock latch hasp clasp catch bolt knob button dial switch lever slot drawer "
    "door window "
    "pane frame blade hilt strap buckle label inscription engraving lettering spout wick screen cover spine "
    "page "
    "shade lining pocket leg wheel chain ribbon string trunk branch leaf bark rung"};

/// These change in play, so they are traits.
inline constexpr WordList is_state{"open opened closed shut locked unlocked lit unlit empty asleep awake"};
/// Adjectives that say nothing of how a thing looks, so nobody picks it out by them.
inline constexpr WordList is_idle_adjective{
    "other same own more most less least only very just next last first second third former latter certain "
    "sure "
    "possible impossible able unable likely unlikely usual real actual whole entire main mere sheer various "
    "further enough good better best bad worse worst nice fine great perfect useful useless important "
    "obvious "
    "apparent clear evident present absent visible invisible nearby near close far distant available ready "
    "right wrong true false worth due gone made covered filled full set fixed attached used left supposed "
    "meant "
    "said called known seen found lying sitting standing hanging leading resting going coming looking "
    "wearing "
    "holding carrying built placed mounted designed intended unremarkable ordinary typical normal particular "
    "occasional single numerous countless hard easy difficult safe interesting well still even about like "
    "north south east west northeast northwest southeast southwest opposite surrounding local century "
    "whatever entitled"};

/// The level at which people name things: a spaniel is called a dog, but not a canine or a mammal.
inline constexpr WordList is_everyday_kind{
    "lamp light candle box bag basket bottle jar pot pan cup bowl dish jug barrel bucket tub tin chair "
    "seat table desk bed cabinet cupboard shelf sofa rug curtain blanket cushion mirror clock watch door "
    "gate window wall fence bridge stairs ladder road path tunnel tower hut shed church shop tent boat "
    "ship car truck cart wagon carriage train plane bicycle engine motor machine computer phone radio "
    "knife sword gun pistol rifle axe ax spear club bow arrow bomb shield helmet armor hammer shovel "
    "spade brush broom stick rod rope cord chain wire pipe key lock switch button lever handle pen hat "
    "cap coat jacket cloak shirt robe gown skirt trousers shoe boot glove scarf belt mask ring necklace "
    "book letter map picture painting photo statue sculpture sign card coin money gem jewel doll ball "
    "drum horn flute bell piano guitar tree bush flower plant grass weed vine mushroom fungus dog cat "
    "horse cow pig sheep goat deer bird fish snake frog insect spider monkey ape bear rat fruit berry nut "
    "vegetable bread cake cheese soup sandwich candy wine beer liquor medicine rock stone hill mountain "
    "stream river lake cave cliff hole monster ghost man woman boy girl child soldier guard sailor priest "
    "doctor servant king queen wizard thief"};

/// Whether a noun is for a thing in its own right, which is seldom part of another.
inline bool is_free_standing(std::string_view noun) {
  static const WordList further{
      "wand staff scroll torch lantern card ticket watch mattress gold tool weapon computer"};
  static const WordList also_parts{
      "seat shelf cushion mirror handle pipe wire ring gem jewel stone flower picture hole bell"};
  return (is_everyday_kind(noun) || further(noun)) && !is_fitting(noun) && !also_parts(noun);
}

}  // namespace hearken::tools::prose
