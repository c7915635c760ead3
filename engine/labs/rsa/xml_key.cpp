#include "engine/labs/rsa/xml_key.h"

#include "engine/labs/rsa/key_text.h"

#include <boost/property_tree/ptree.hpp>
#include <boost/property_tree/xml_parser.hpp>

#include <algorithm>
#include <sstream>

namespace expound {

namespace {

using XmlElement = boost::property_tree::ptree;

/// The parser recurses, so this bounds its depth.
constexpr int mostXmlTags = 200;

XmlElement parsedKeyXml(std::string_view text)
{
    if (std::ranges::count(text, '<') > mostXmlTags) {
        throw InputError(
            phrase("The XML has more tags than the limit of %1; keep only the key's element.", mostXmlTags));
    }
    // What stands around the tags, such as the rest of a program's line, is no part of the key.
    const std::size_t first = std::min(text.size(), text.find('<'));
    const std::size_t last = text.rfind('>');
    const bool hasTag = last != std::string_view::npos && last > first;
    std::istringstream input(hasTag ? std::string(text.substr(first, last + 1 - first)) : "");
    XmlElement document;
    try {
        namespace xml = boost::property_tree::xml_parser;
        xml::read_xml(input, document, xml::no_comments | xml::trim_whitespace);
    } catch (const boost::property_tree::xml_parser_error& error) {
        throw InputError(
            error.message() == "unexpected end of data"
                ? phrase("The key's XML ends with a tag still open: it is cut short, or lacks a closing tag.")
                : phrase("Line %1 of the key is not valid XML; look there for a stray or missing < or >.",
                         error.line() + std::ranges::count(text.substr(0, first), '\n')));
    }
    return document;
}

/// Whatever the prefix of its name space. Null if there is none.
const XmlElement* xmlChildNamed(const XmlElement& parent, std::string_view wanted)
{
    for (const auto& [name, child] : parent) {
        if (std::string_view(name).substr(name.find(':') + 1) == wanted) {
            return &child;
        }
    }
    return nullptr;
}

const XmlElement* xmlElementWithModulus(const XmlElement& element)
{
    if (xmlChildNamed(element, "Modulus") != nullptr) {
        return &element;
    }
    for (const auto& child : element) {
        if (const XmlElement* found = xmlElementWithModulus(child.second)) {
            return found;
        }
    }
    return nullptr;
}

} // namespace

bool looksLikeXmlKey(std::string_view text)
{
    return text.starts_with('<') || text.find("<RSAKeyValue") != std::string_view::npos;
}

RsaKey keyOfXml(std::string_view text)
{
    const auto has = [text](std::string_view name) { return text.find(name) != std::string_view::npos; };
    if (!has("Modulus") && !has("RSAKeyValue") && !has("RSAParameters")) {
        if (has("DSAKeyValue") || has("ECKeyValue")) {
            refuseAsNotRsa(has("ECDSAKeyValue") || has("ECKeyValue") ? "EC" : "DSA");
        }
        throw InputError(
            phrase("The file is a web page, or XML with no RSAKeyValue; save the key alone, as plain text."));
    }
    const XmlElement document = parsedKeyXml(text);
    const XmlElement* element = xmlElementWithModulus(document);
    if (element == nullptr) {
        refuseMissingField("Modulus");
    }
    RsaKey key = keyOfFields({"Modulus", "Exponent", "D", "P", "Q"}, [element](const char* name) {
        const XmlElement* field = xmlChildNamed(*element, name);
        return field != nullptr ? field->data() : std::string();
    });
    key.variant = variantByShape(key);
    return key;
}

} // namespace expound
