// GCC 12's library writes a path as UTF-8, but reads a narrow string into one as Latin-1. The linker puts
// this in place of the conversion that it uses, std::codecvt<wchar_t, char>::do_in.
#include <codecvt>

extern "C" std::codecvt_base::result __wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_(
    const void* /*self*/, std::mbstate_t& state, const char* from, const char* from_end,
    const char*& from_next, wchar_t* to, wchar_t* to_end, wchar_t*& to_next) {
  return std::codecvt_utf8_utf16<wchar_t>{}.in(state, from, from_end, from_next, to, to_end, to_next);
}
