#include <sodium.h>

#include "store/database.hpp"

namespace mud {

Passwords sodium_passwords(HashCost cost) {
  if (sodium_init() < 0) throw std::runtime_error{"libsodium could not start"};
  const bool is_least = cost == HashCost::least;
  const unsigned passes = is_least ? crypto_pwhash_OPSLIMIT_MIN : crypto_pwhash_OPSLIMIT_INTERACTIVE;
  const std::size_t memory = is_least ? crypto_pwhash_MEMLIMIT_MIN : crypto_pwhash_MEMLIMIT_INTERACTIVE;
  return {[=](const std::string& password) {
            std::array<char, crypto_pwhash_STRBYTES> hash{};
            const bool worked =
                crypto_pwhash_str(hash.data(), password.data(), password.size(), passes, memory) == 0;
            return std::string{worked ? hash.data() : ""};
          },
          [](std::string hash, const std::string& password) {
            hash.resize(crypto_pwhash_STRBYTES);  // As libsodium declares it.
            return crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
          }};
}

}  // namespace mud
