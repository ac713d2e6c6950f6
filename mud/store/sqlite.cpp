#include "store/sqlite.hpp"

#include <sqlite3.h>

#include <stdexcept>

namespace mud {

Sqlite::Rows::~Rows() { sqlite3_reset(statement_); }

bool Sqlite::Rows::next() {
  const int code = sqlite3_step(statement_);
  if (code != SQLITE_ROW && code != SQLITE_DONE) owner_.check(code);
  return code == SQLITE_ROW;
}

std::string Sqlite::Rows::text(int column) const {
  const unsigned char* bytes = sqlite3_column_text(statement_, column);
  return bytes != nullptr ? std::string{bytes, bytes + sqlite3_column_bytes(statement_, column)} : "";
}

std::int64_t Sqlite::Rows::integer(int column) const { return sqlite3_column_int64(statement_, column); }

void Sqlite::Closer::operator()(sqlite3* handle) const { sqlite3_close(handle); }

void Sqlite::Closer::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

Sqlite::Sqlite(std::string file, Mode mode) : file_{std::move(file)} {
  sqlite3* handle = nullptr;
  const int flags = mode == Mode::read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
  const int code = sqlite3_open_v2(file_.c_str(), &handle, flags, nullptr);
  handle_.reset(handle);
  check(code);
}

std::int64_t Sqlite::number(std::string_view sql) {
  Rows rows = query(sql);
  return rows.next() ? rows.integer(0) : 0;
}

bool Sqlite::try_script(const std::string& sql) {
  const int code = sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr);
  if (code != SQLITE_BUSY) check(code);
  return code == SQLITE_OK;
}

void Sqlite::script(const std::string& sql) {
  if (!try_script(sql)) check(SQLITE_BUSY);
}

void Sqlite::roll_back() { sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr); }

void Sqlite::fail(const std::string& cause) const { throw std::runtime_error{file_ + ": " + cause}; }

sqlite3_stmt* Sqlite::prepare(std::string_view sql) {
  if (const auto found = statements_.find(sql); found != statements_.end()) return found->second.get();
  sqlite3_stmt* statement = nullptr;
  check(sqlite3_prepare_v2(handle_.get(), sql.data(), static_cast<int>(sql.size()), &statement, nullptr));
  statements_[std::string{sql}].reset(statement);
  return statement;
}

void Sqlite::bind(sqlite3_stmt* statement, int index, const std::string& value) const {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLITE_TRANSIENT is such a cast
  check(sqlite3_bind_text64(statement, index, value.data(), value.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Sqlite::bind(sqlite3_stmt* statement, int index, std::int64_t value) const {
  check(sqlite3_bind_int64(statement, index, value));
}

void Sqlite::check(int code) const {
  if (code != SQLITE_OK) fail(sqlite3_errmsg(handle_.get()));
}

}  // namespace mud
