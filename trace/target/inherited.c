/* What the command inherits through us. While we hold it too, the command cannot give it up. */
#include <fcntl.h>
#include <unistd.h>

#include "host/proc.h"
#include "target/target.h"

/* An fd that outlived our own exec is not close-on-exec, and all of ours are. */
static void note_if_inherited(void *fds, int fd)
{
	if (fd > STDERR_FILENO && fcntl(fd, F_GETFD) == 0)
		buffer_add(fds, &fd, sizeof(fd));
}

void inherited_close_fds(bool keep_stdout)
{
	struct buffer fds = { 0 };

	fd_disable(STDIN_FILENO);
	if (!keep_stdout)
		fd_disable(STDOUT_FILENO);
	proc_for_each_fd(getpid(), note_if_inherited, &fds);
	for (size_t i = 0; i < fds.len / sizeof(int); i++)
		close(((const int *)fds.data)[i]);
	buffer_release(&fds);
}
