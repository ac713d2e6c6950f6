#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace mud {

/// One connection to SQLite. Every failure is a std::runtime_error that names the file.
class Sqlite {
 public:
  /// The rows of a statement. It is ready to run again once this is gone.
  class Rows {
   public:
    Rows(const Sqlite& owner, sqlite3_stmt* statement) : owner_{owner}, statement_{statement} {}
    Rows(const Rows&) = delete;
    Rows& operator=(const Rows&) = delete;
    ~Rows();

    bool next();
    std::string text(int column) const;
    std::int64_t integer(int column) const;

   private:
    const Sqlite& owner_;
    sqlite3_stmt* statement_;
  };

  enum class Mode { read, create };
  Sqlite(std::string file, Mode mode);

  /// Each statement is prepared only once.
  template <typename... Values>
  Rows query(std::string_view sql, const Values&... values) {
    sqlite3_stmt* statement = prepare(sql);
    [[maybe_unused]] int index = 0;
    (bind(statement, ++index, values), ...);
    return {*this, statement};
  }
  template <typename... Values>
  void run(std::string_view sql, const Values&... values) {
    query(sql, values...).next();
  }
  /// The first column of the first row, or 0.
  std::int64_t number(std::string_view sql);
  /// Runs any number of statements. False if another connection stood in the way.
  bool try_script(const std::string& sql);
  void script(const std::string& sql);
  /// Ends an open transaction, if a failure has not ended it already.
  void roll_back();

  [[noreturn]] void fail(const std::string& cause) const;

 private:
  struct Closer {
    void operator()(sqlite3* handle) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  sqlite3_stmt* prepare(std::string_view sql);
  void bind(sqlite3_stmt* statement, int index, const std::string& value) const;
  void bind(sqlite3_stmt* statement, int index, std::int64_t value) const;
  void check(int code) const;

  std::string file_;
  std::unique_ptr<sqlite3, Closer> handle_;
  std::map<std::string, std::unique_ptr<sqlite3_stmt, Closer>, std::less<>> statements_;
};

}  // namespace mud
