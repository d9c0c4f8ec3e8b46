// Parses, converts and compares JSON documents, some of which throw, and prints a checksum.
#include <nlohmann/json.hpp>
#include <cstdio>

using nlohmann::json;

int main() {
  unsigned checksum = 0;
  auto mix = [&](const std::string &text) {
    for (unsigned char c : text)
      checksum = checksum * 31 + c;
  };
  for (auto text : {R"({"a":[1,2.5e-7,"x\u00e9"],"b":{"c":null,"d":-3}})", R"({"a":[0.1]})", R"({"a":7})", "[1,2", "{}"}) {
    try {
      json document = json::parse(text);
      mix(document.dump(2));
      mix(json::from_cbor(json::to_cbor(document)).flatten().dump());
      mix(json::diff(document, json{{"a", 1}}).dump());
      mix(document.at("a").at(2).get<std::string>());
    } catch (const json::exception &error) {
      mix(error.what());
    }
  }
  std::printf("%08x\n", checksum);
}
