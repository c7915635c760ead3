#include "engine/labs/system/descriptor_posix.h"
#include "engine/labs/system/native_files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

#include <csignal>
#include <string>
#include <tuple>

namespace expound::native {

namespace {

using Path = std::filesystem::path;

/// While it lives, Ctrl+C and its like wait.
class HeldSignals {
public:
    HeldSignals()
    {
        sigset_t all;
        sigfillset(&all);
        pthread_sigmask(SIG_BLOCK, &all, &before_);
    }
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;
    ~HeldSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

private:
    sigset_t before_{};
};

class Publication {
public:
    Publication(std::string_view bytes, const Path& staging, const Path& target, Readers readers)
        : bytes_(bytes), staging_(staging), target_(target), readers_(readers)
    {
        replaces_ = stat(target.c_str(), &old_) == 0;
    }
    Publication(const Publication&) = delete;
    Publication& operator=(const Publication&) = delete;
    ~Publication() { unlink(staging_.c_str()); }

    /// The file has no name until it is whole, so even kill -9 leaves nothing. False where the system or the
    /// disk cannot do that.
    bool byUnnamedFile([[maybe_unused]] IfExists ifExists) const
    {
#ifdef __linux__
        const Descriptor file(
            open(staging_.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, firstMode()));
        if (!file.isOpen()) {
            return false;
        }
        flock(file.number(), LOCK_EX);
        fill(file);
        const auto name = [self = "/proc/self/fd/" + std::to_string(file.number())](const Path& path) {
            return linkat(AT_FDCWD, self.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
        };
        if (name(target_)) {
            return true;
        }
        if (name(staging_)) {
            moveIntoPlace(ifExists);
            return true;
        }
#endif
        return false;
    }

    /// It needs no hard links, which a USB stick lacks.
    void byStagingFile(IfExists ifExists) const
    {
        const Descriptor file(open(staging_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, firstMode()));
        requireCall(file.isOpen());
        flock(file.number(), LOCK_EX);
        if (access(staging_.c_str(), F_OK) != 0) {
            // Another save took it for abandoned, in the instant before it was locked.
            return byStagingFile(ifExists);
        }
        fill(file);
        moveIntoPlace(ifExists);
    }

private:
    mode_t firstMode() const { return replaces_ || readers_ == Readers::OwnerOnly ? 0600 : 0666; }

    void fill(const Descriptor& file) const
    {
        file.writeAll(bytes_);
        if (replaces_) {
            inheritAccess(file.number());
        }
        requireCall(fsync(file.number()) == 0 || errno == EINVAL);
    }

    /// Each step may be refused, by a disk that knows no owners or to a user who is not root.
    void inheritAccess(int file) const
    {
        const bool keepsGroup = fchown(file, static_cast<uid_t>(-1), old_.st_gid) == 0;
        mode_t mode = old_.st_mode & (readers_ == Readers::OwnerOnly ? 0700 : 0777);
        if (!keepsGroup) {
            // The new group gets no more than anyone had.
            mode &= 0707 | (mode << 3);
        }
#ifdef __linux__
        if (readers_ == Readers::Anyone) {
            constexpr const char* accessList = "system.posix_acl_access";
            std::string list(1 << 16, '\0');
            const ssize_t size = getxattr(target_.c_str(), accessList, list.data(), list.size());
            size > 0 ? fsetxattr(file, accessList, list.data(), size, 0) : fremovexattr(file, accessList);
        }
#endif
        fchmod(file, mode);
        std::ignore = fchown(file, old_.st_uid, static_cast<gid_t>(-1));
    }

    void moveIntoPlace(IfExists ifExists) const
    {
        if (ifExists == IfExists::Refuse) {
            // Of two who want the name, only one can create it.
            const Descriptor claim(open(target_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0600));
            requireCall(claim.isOpen());
        }
        std::filesystem::rename(staging_, target_);
    }

    std::string_view bytes_;
    const Path& staging_;
    const Path& target_;
    Readers readers_;
    struct stat old_{};
    bool replaces_ = false;
};

} // namespace

bool mayWrite(const Path& path)
{
    return access(path.c_str(), W_OK) == 0;
}

void publish(std::string_view bytes, const Path& staging, const Path& target, Readers readers,
             IfExists ifExists)
{
    const HeldSignals held;
    const Publication publication(bytes, staging, target, readers);
    if (!publication.byUnnamedFile(ifExists)) {
        publication.byStagingFile(ifExists);
    }
    // The new name must outlast a power cut too.
    const Descriptor folder(open(staging.parent_path().c_str(), O_RDONLY | O_CLOEXEC));
    if (folder.isOpen()) {
        fsync(folder.number());
    }
}

void removeIfAbandoned(const Path& staging)
{
    const Descriptor file(open(staging.c_str(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    if (file.isOpen() && flock(file.number(), LOCK_EX | LOCK_NB) == 0) {
        unlink(staging.c_str());
    }
}

} // namespace expound::native
