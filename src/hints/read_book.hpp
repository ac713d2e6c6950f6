#pragma once

#include <memory>

#include "audit/notebook.hpp"
#include "hints/content.hpp"
#include "json/node.hpp"

namespace hearken::hints::detail {

/// With an open notebook, it also checks the book's conditions and template fields against those that it
/// declares.
std::shared_ptr<const Content> read_book(const json::Node& book, audit::Notebook& notebook);

}  // namespace hearken::hints::detail
