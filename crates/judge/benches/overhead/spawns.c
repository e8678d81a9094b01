/* The least that 200 cases can cost: this program starts itself 200 times, and does no more. */
#include <sys/wait.h>
#include <unistd.h>

enum { SPAWNS = 200 };

int main(int argc, char **argv) {
    if (argc > 1) {
        return 0;
    }
    char *arguments[] = {argv[0], "child", NULL};
    for (int spawn = 0; spawn < SPAWNS; spawn++) {
        /* NOLINTNEXTLINE(clang-analyzer-security.insecureAPI.vfork): it is what is measured. */
        pid_t child = vfork();
        if (child == 0) {
            execv(arguments[0], arguments);
            _exit(1);
        }
        int status = 0;
        if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0) {
            return 1;
        }
    }
    return 0;
}
