/*
 * burn LIBRARY MILLISECONDS...: two processes, each of which spends that CPU time in each library.
 */
#include <dlfcn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv)
{
	if (fork() < 0)
		return 2;
	for (int i = 1; i + 1 < argc; i += 2) {
		void *library = dlopen(argv[i], RTLD_NOW);

		if (!library)
			return 2;
		((void (*)(long))dlsym(library, "plugin_burn"))(strtol(argv[i + 1], NULL, 10));
	}
	wait(NULL);
	return 0;
}
