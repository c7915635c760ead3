#include "ui/kit/terms/term_finder.h"

#include "ui/kit/state/qt_text.h"

#include <QHash>
#include <QStringView>

#include <algorithm>
#include <functional>
#include <map>

namespace expound::ui {

namespace {

/// What writers vary without changing the word. Each sign stays one sign, so that places carry over.
QChar evenedSign(QChar sign)
{
    if (sign.isSpace() || sign.category() == QChar::Punctuation_Dash) {
        return u' ';
    }
    return sign == u'’' ? QChar(u'\'') : sign;
}

/// Turkish pairs I with ı and İ with i, so all four count as one.
QChar foldedSign(QChar sign)
{
    return sign == u'ı' || sign == u'İ' ? QChar(u'i') : evenedSign(sign).toLower();
}

struct TermSpelling {
    const Term* term;
    QString signs;
    bool takesEndings;
    bool heedsCase;

    /// How much of the start of `rest` it covers, or 0.
    qsizetype lengthIn(QStringView rest) const
    {
        const auto agree = [this](QChar spelt, QChar written) {
            return spelt == (heedsCase ? evenedSign(written) : foldedSign(written));
        };
        if (rest.size() < signs.size() || !std::equal(signs.begin(), signs.end(), rest.begin(), agree)) {
            return 0;
        }
        qsizetype end = signs.size();
        while (signs.back().isLetterOrNumber() && end < rest.size() && rest[end].isLetter()) {
            ++end;
        }
        return takesEndings || end == signs.size() ? end : 0;
    }
};

/// By their first sign, and there the longest first.
using SpellingIndex = QHash<QChar, std::vector<TermSpelling>>;

void addSpellings(SpellingIndex& index, const Term& term)
{
    for (QString signs : plainText(term.spellings).split('|', Qt::SkipEmptyParts)) {
        const bool takesEndings = signs.endsWith('*');
        const bool heedsCase = signs != signs.toLower();
        signs.remove('*');
        std::ranges::transform(signs, signs.begin(), heedsCase ? evenedSign : foldedSign);
        index[foldedSign(signs.front())].push_back({&term, signs, takesEndings, heedsCase});
    }
}

const SpellingIndex& spellingsOfPresentLanguage()
{
    static std::map<QString, SpellingIndex> indices;
    // One translated entry tells the languages apart.
    const auto [place, isNew] = indices.try_emplace(plainText(glossary().front().terms.front().spellings));
    SpellingIndex& index = place->second;
    if (isNew) {
        for (const GlossaryChapter& chapter : glossary()) {
            for (const Term& term : chapter.terms) {
                addSpellings(index, term);
            }
        }
        for (std::vector<TermSpelling>& spellings : index) {
            std::ranges::sort(spellings, std::greater(),
                              [](const TermSpelling& one) { return one.signs.size(); });
        }
    }
    return index;
}

} // namespace

std::vector<FoundTerm> findTerms(const QString& text)
{
    const SpellingIndex& index = spellingsOfPresentLanguage();
    std::vector<FoundTerm> found;
    for (int at = 0; at < text.size(); ++at) {
        const bool isInWord = at > 0 && text[at - 1].isLetter() && text[at].isLetter();
        const auto spellings = isInWord ? index.end() : index.find(foldedSign(text[at]));
        if (spellings == index.end()) {
            continue;
        }
        for (const TermSpelling& spelling : *spellings) {
            if (const int length = static_cast<int>(spelling.lengthIn(QStringView(text).sliced(at)));
                length > 0) {
                found.push_back({spelling.term, at, length});
                at += length - 1;
                break;
            }
        }
    }
    return found;
}

} // namespace expound::ui
