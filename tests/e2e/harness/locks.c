/* Preloaded to make locks behave as they do on other systems.
 *
 * With -DNO_LOCKS, every flock fails, as on NFS without a lock service.
 * Otherwise locks are mandatory, as on Windows and SMB: a locked file can be neither read nor
 * written, except through the handle that holds the lock.
 */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#ifdef NO_LOCKS

int flock(int handle, int operation) {
    errno = ENOLCK;
    return -1;
}

#else

static int holds_the_lock(int handle) {
    char path[64], info[1024] = {0};
    snprintf(path, sizeof path, "/proc/self/fdinfo/%d", handle);
    int file = open(path, O_RDONLY);
    syscall(SYS_read, file, info, sizeof info - 1);
    close(file);
    return strstr(info, "FLOCK") != NULL;
}

static int is_locked_out(int handle) {
    struct stat status;
    if (fstat(handle, &status) || !S_ISREG(status.st_mode) || holds_the_lock(handle)) return 0;
    char path[64];
    snprintf(path, sizeof path, "/proc/self/fd/%d", handle);
    int probe = open(path, O_RDONLY);
    int is_locked = flock(probe, LOCK_SH | LOCK_NB) && errno == EWOULDBLOCK;
    close(probe);
    errno = EACCES;
    return is_locked;
}

ssize_t read(int handle, void *bytes, size_t count) {
    return is_locked_out(handle) ? -1 : syscall(SYS_read, handle, bytes, count);
}

ssize_t write(int handle, const void *bytes, size_t count) {
    return is_locked_out(handle) ? -1 : syscall(SYS_write, handle, bytes, count);
}

#endif
