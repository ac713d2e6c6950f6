# Writes the lower-case entries of INPUT to OUTPUT: folded, in byte order, each between two line feeds.
file(STRINGS ${INPUT} words ENCODING UTF-8)
foreach(letter IN ITEMS "a:á|à|â|ä|å" "c:ç" "e:é|è|ê|ë" "i:í|î|ï" "n:ñ" "o:ó|ô|ö" "u:ú|û|ü")
  string(SUBSTRING ${letter} 0 1 plain)
  string(SUBSTRING ${letter} 2 -1 accented)
  string(REGEX REPLACE ${accented} ${plain} words "${words}")
endforeach()
list(FILTER words INCLUDE REGEX "^[a-z']+$")
# Possessives are a quarter of the list, and follow from the rest.
list(FILTER words EXCLUDE REGEX "'s$")
list(SORT words)
list(JOIN words "\n" text)
file(WRITE ${OUTPUT} "\n${text}\n")
