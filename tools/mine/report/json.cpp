#include <algorithm>
#include <nlohmann/json.hpp>

#include "mine/report/report.hpp"

namespace hearken::tools::mine {
namespace {

using Json = nlohmann::json;

Json unknown_json(const std::vector<Findings::Unknown>& words) {
  Json list = Json::array();
  for (const auto& each : words)
    list.push_back(
        {{"word", each.word}, {"count", each.count}, {"where", each.where}, {"in_prose", each.is_in_prose}});
  return list;
}

Words texts_of(const std::vector<OwnMark>& marks) {
  Words texts;
  std::ranges::transform(marks, std::back_inserter(texts), &OwnMark::text);
  return texts;
}

Json inferred_json(const Findings& findings) {
  Json errors = Json::array();
  for (const OwnError& each : findings.inferred.errors) {
    errors.push_back({{"text", each.text},
                      {"kind", name_of(each.reply)},
                      {"count", findings.count_of(each)},
                      {"different", each.different},
                      {"misspelt", each.misspelt},
                      {"retried", each.retried}});
  }
  return {{"prompts", texts_of(findings.inferred.prompts)},
          {"comments", texts_of(findings.inferred.comments)},
          {"errors", errors}};
}

Json faults_json(const std::vector<Findings::Fault>& faults) {
  Json list = Json::array();
  for (const Findings::Fault& fault : faults) {
    Json commands = Json::array();
    for (const Rejection& each : fault.commands) {
      commands.push_back({{"typed", each.typed},
                          {"places", each.places},
                          {"reply", each.reply},
                          {"hearken", each.verdict_name()},
                          {"reading", each.reading}});
    }
    list.push_back({{"kind", name_of(fault.reply)},
                    {"word", fault.word},
                    {"count", fault.count},
                    {"commands", commands}});
  }
  return list;
}

}  // namespace

std::string json_report(const Findings& findings) {
  Json report{{"version", 1},
              {"commands", findings.all.commands},
              {"rejected", findings.all.rejected},
              {"rejections", Json::object()},
              {"inferred", inferred_json(findings)},
              {"faults", faults_json(findings.faults)},
              {"unknown_verbs", unknown_json(findings.verbs)},
              {"unknown_nouns", unknown_json(findings.nouns)},
              {"corrections", Json::array()},
              {"comments", Json::array()}};
  for (const auto& [reply, count] : findings.rejections) report["rejections"][name_of(reply)] = count;
  for (const Findings::Rate& rate : findings.by_transcript)
    report["transcripts"].push_back(
        {{"file", rate.file}, {"commands", rate.commands}, {"rejected", rate.rejected}});
  for (const Correction& each : findings.corrections) {
    Json entry{{"rejected", each.rejected}, {"accepted", each.accepted}, {"kind", each.kind_name()},
               {"count", each.count},       {"where", each.where},       {"doubtful", !each.doubt.empty()}};
    if (!each.doubt.empty()) entry["doubt"] = each.doubt;
    if (!each.proposal.empty()) entry[each.doubt.empty() ? "proposal" : "perhaps"] = each.proposal;
    report["corrections"].push_back(std::move(entry));
  }
  for (const Comment& comment : findings.comments)
    report["comments"].push_back({{"where", comment.where}, {"text", comment.text}});
  return report.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string errors_file(const Findings::Inferred& inferred) {
  Json texts{{"accepted", Json::array()}};
  for (const OwnError& error : inferred.errors) texts[name_of(error.reply)].push_back(error.text);
  const Json file{
      {"version", 1},
      {"note", "Inferred by hearken mine. If a text is no error of the parser's, move it to accepted."},
      {"prompts", texts_of(inferred.prompts)},
      {"comments", texts_of(inferred.comments)},
      {"systems", {{"this game", texts}}}};
  return file.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace hearken::tools::mine
