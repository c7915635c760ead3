#include "engine/teaching/lesson/lesson_store.h"

#include "engine/power/core/limits.h"
#include "engine/teaching/lesson/lesson_file.h"
#include "engine/teaching/view/page_info.h"

#include <fmt/ranges.h>
#include <openssl/sha.h>

#include <algorithm>
#include <array>

namespace expound {

namespace {

std::string digestOfFile(const Bytes& file)
{
    std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
    SHA256(reinterpret_cast<const unsigned char*>(file.data()), file.size(), digest.data());
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

} // namespace

bool LessonOrigin::hasChanged() const
{
    try {
        std::error_code missing;
        return std::filesystem::is_regular_file(path, missing) && digestOfFile(readFile(path)) != digest;
    } catch (const InputError&) {
        return true;
    }
}

StoredLesson openStoredLesson(const std::filesystem::path& path)
{
    const Bytes file = readFile(path);
    try {
        return {decodeLesson(file), {std::filesystem::absolute(path), digestOfFile(file)}};
    } catch (const InputError& error) {
        throw InputError(phrase("%1 was not opened. %2", quotedPath(path.filename()), error.message()));
    }
}

LessonOrigin saveLesson(const Lesson& lesson, const std::filesystem::path& path)
{
    const Bytes file = encodeLesson(lesson);
    if (file.size() > limits::fileBytes) {
        throw InputError(phrase("The lesson is larger than the limit of %1 MiB; remove some scenes.",
                                limits::fileBytes >> 20));
    }
    decodeLesson(file);
    const bool isSecret = std::ranges::any_of(lesson.scenes, mayHoldPrivateKey, &Scene::view);
    writeFile(path, file, isSecret ? Readers::OwnerOnly : Readers::Anyone);
    return {std::filesystem::absolute(path), digestOfFile(file)};
}

} // namespace expound
