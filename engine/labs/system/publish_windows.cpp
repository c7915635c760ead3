#include "engine/labs/system/handle_windows.h"
#include "engine/labs/system/native_files.h"

#include <array>
#include <chrono>
#include <cstddef>

namespace expound::native {

namespace {

using Path = std::filesystem::path;

/// Lets the present user do anything with a file, and nobody else, whatever its folder would pass on.
class OwnerOnlyAccess {
public:
    OwnerOnlyAccess()
    {
        HANDLE opened = nullptr;
        requireCall(OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &opened) != 0);
        const Handle token(opened);
        DWORD size = 0;
        requireCall(GetTokenInformation(token.get(), TokenUser, user_.data(), user_.size(), &size) != 0);
        auto* const list = reinterpret_cast<ACL*>(list_.data());
        PSID user = reinterpret_cast<TOKEN_USER*>(user_.data())->User.Sid;
        requireCall(InitializeAcl(list, list_.size(), ACL_REVISION) != 0 &&
                    AddAccessAllowedAce(list, ACL_REVISION, FILE_ALL_ACCESS, user) != 0 &&
                    InitializeSecurityDescriptor(&descriptor_, SECURITY_DESCRIPTOR_REVISION) != 0 &&
                    SetSecurityDescriptorDacl(&descriptor_, TRUE, list, FALSE) != 0 &&
                    SetSecurityDescriptorControl(&descriptor_, SE_DACL_PROTECTED, SE_DACL_PROTECTED) != 0);
    }
    OwnerOnlyAccess(const OwnerOnlyAccess&) = delete;
    OwnerOnlyAccess& operator=(const OwnerOnlyAccess&) = delete;

    SECURITY_ATTRIBUTES* attributes() { return &attributes_; }

private:
    alignas(TOKEN_USER) std::array<std::byte, sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE> user_{};
    alignas(DWORD)
        std::array<std::byte, sizeof(ACL) + sizeof(ACCESS_ALLOWED_ACE) + SECURITY_MAX_SID_SIZE> list_{};
    SECURITY_DESCRIPTOR descriptor_{};
    SECURITY_ATTRIBUTES attributes_{sizeof attributes_, &descriptor_, FALSE};
};

void writeStagingFile(std::string_view bytes, const Path& staging, Readers readers)
{
    const Handle file(CreateFileW(staging.c_str(), GENERIC_WRITE, 0,
                                  readers == Readers::OwnerOnly ? OwnerOnlyAccess().attributes() : nullptr,
                                  CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr));
    requireCall(file.writeAll(bytes) && FlushFileBuffers(file.get()) != 0);
}

void moveIntoPlace(const Path& staging, const Path& target, Readers readers, IfExists ifExists)
{
    // Only this call passes on who may use the old file. It fails where there is none.
    if (ifExists == IfExists::Replace && readers == Readers::Anyone &&
        ReplaceFileW(target.c_str(), staging.c_str(), nullptr, REPLACEFILE_IGNORE_MERGE_ERRORS, nullptr,
                     nullptr) != 0) {
        return;
    }
    const DWORD replacing = ifExists == IfExists::Replace ? MOVEFILE_REPLACE_EXISTING : 0;
    requireCall(MoveFileExW(staging.c_str(), target.c_str(), MOVEFILE_WRITE_THROUGH | replacing) != 0);
}

} // namespace

bool mayWrite(const Path& path)
{
    return (GetFileAttributesW(path.c_str()) & FILE_ATTRIBUTE_READONLY) == 0;
}

void publish(std::string_view bytes, const Path& staging, const Path& target, Readers readers,
             IfExists ifExists)
{
    try {
        writeStagingFile(bytes, staging, readers);
        moveIntoPlace(staging, target, readers, ifExists);
    } catch (const std::system_error&) {
        DeleteFileW(staging.c_str());
        throw;
    }
}

/// An open file cannot be renamed, so nothing but its age tells that a closed one is not about to be.
void removeIfAbandoned(const Path& staging)
{
    std::error_code gone;
    const auto written = std::filesystem::last_write_time(staging, gone);
    if (!gone && std::filesystem::file_time_type::clock::now() - written > std::chrono::minutes(1)) {
        DeleteFileW(staging.c_str());
    }
}

} // namespace expound::native
