/* name_scenes GROUP: each way for an open file's name to change or be odd, and what -yy adds. */
#include <arpa/inet.h>
#include <net/if.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/mount.h>

#include "expect.h"

static void renamed(void)
{
	int fd;

	must(mkdir("parent", 0700));
	fd = create("parent/old");
	hold(fd);
	must(rename("parent/old", "parent/new"));
	hold(fd);
	must(rename("parent", "moved"));
	use(fd);
	must(rename("moved", "again"));
	hold(fd);
	close(create("other"));
	must(renameat2(AT_FDCWD, "other", AT_FDCWD, "again/new", RENAME_EXCHANGE));
	hold(fd);
}

/* A look before and a look after agree, and say nothing of the time between. */
static void renamed_back(void)
{
	int fd = create("here");

	hold(fd);
	must(rename("here", "away"));
	use(fd);
	must(rename("away", "here"));
	hold(fd);
}

static void deleted(void)
{
	int fd = create("doomed"), replaced = create("replaced"), bystander = create("bystander");

	use(replaced);
	use(fd);
	use_at(__LINE__, bystander, exact_name(bystander));
	must(unlink("doomed"));
	hold(fd);
	must(rename("bystander", "replaced"));
	use(bystander);
	hold(replaced);
}

static void nameless(void)
{
	int fd = open(".", O_TMPFILE | O_RDWR, 0600);

	if (fd >= 0) {
		use(fd);
		must(linkat(AT_FDCWD, text("/proc/self/fd/%d", fd), AT_FDCWD, "born",
			    AT_SYMLINK_FOLLOW));
		use(fd);
	}
	hold(must(memfd_create("in memory", 0)));
}

static void odd_bytes(void)
{
	char name[NAME_MAX + 1] = "";

	for (int byte = 1, len = 0; byte <= 0xff; byte++)
		if (byte != '/')
			name[len++] = (char)byte;
	use(create("\033[2J\0011>"));
	hold(create(name));
}

/* /proc has no answer for a path of PATH_MAX bytes or more. */
static void long_paths(void)
{
	char part[NAME_MAX + 1] = "";
	int top = must(open(".", O_PATH));

	for (int depth = 0; depth < 300; depth++) {
		must(mkdir("d", 0700));
		must(chdir("d"));
	}
	hold(create("deep"));
	must(fchdir(top));
	memset(part, 'x', NAME_MAX);
	for (int depth = 0; depth < 17; depth++) {
		must(mkdir(part, 0700));
		must(chdir(part));
		if (depth >= 13) {
			int fd = create("long");

			use_at(__LINE__, fd, exact_name(fd));
		}
	}
	let_tracer_catch_up();
}

static void *enter_directory(void *name)
{
	must(chdir(name));
	return NULL;
}

static void *enter_directory_alone(void *name)
{
	must(unshare(CLONE_FS));
	enter_directory(name);
	hold(AT_FDCWD);
	return NULL;
}

static void working_directory(void)
{
	int top = must(open(".", O_PATH));

	must(mkdir("a", 0700));
	hold(AT_FDCWD);
	in_thread(enter_directory_alone, (long)"a");
	use(AT_FDCWD);
	in_thread(enter_directory, (long)"a");
	hold(AT_FDCWD);
	must(renameat(top, "a", top, "b"));
	hold(AT_FDCWD);
	must(unlinkat(top, "b", AT_REMOVEDIR));
	hold(AT_FDCWD);
	must(fchdir(top));
	hold(AT_FDCWD);
}

static void enter_mount_namespace(void)
{
	must(unshare(CLONE_NEWNS));
	must(mount(NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL));
}

static void mount_memory(const char *place)
{
	must(mkdir(place, 0700));
	must(mount("none", place, "tmpfs", 0, NULL));
}

static void nested_mounts(void)
{
	int inner, bound;

	enter_mount_namespace();
	mount_memory("outer");
	mount_memory("outer/inner");
	must(mkdir("outer/inner/part", 0700));
	must(mkdir("bound", 0700));
	must(mkdir("moved", 0700));
	must(mount("outer/inner/part", "bound", NULL, MS_BIND, NULL));
	inner = create("outer/inner/part/file");
	bound = create("bound/file");
	use(inner);
	hold(bound);
	must(mount("outer", "moved", NULL, MS_MOVE, NULL));
	hold(inner);
	must(umount2("bound", MNT_DETACH));
	hold(bound);
}

/* The tracer's root is what counts, not the program's. */
static void other_root(void)
{
	const char *name;
	int fd;

	must(mkdir("jail", 0700));
	fd = create("jail/file");
	name = exact_name(fd);
	must(chroot("jail"));
	hold_as(create("/file"), name);
}

static void overlay(void)
{
	static const char *const layers[] = { "lower", "upper", "work", "merged" };

	enter_mount_namespace();
	mount_memory("base");
	must(chdir("base"));
	for (size_t i = 0; i < ARRAY_SIZE(layers); i++)
		must(mkdir(layers[i], 0700));
	close(create("lower/below"));
	if (mount("none", "merged", "overlay", 0, "lowerdir=lower,upperdir=upper,workdir=work"))
		err(UNSUPPORTED, "overlay");
	use(must(open("merged/below", O_RDONLY)));
	use(create("merged/below"));
	hold(create("merged/above"));
}

static struct sockaddr_in address_of(int fd)
{
	struct sockaddr_in address = { 0 };

	must(getsockname(fd, (struct sockaddr *)&address, &(socklen_t){ sizeof(address) }));
	return address;
}

static int bound_socket(int type)
{
	struct sockaddr_in address = { AF_INET, 0, { htonl(INADDR_LOOPBACK) } };
	int fd = must(socket(AF_INET, type, 0));

	must(bind(fd, (struct sockaddr *)&address, sizeof(address)));
	return fd;
}

static void connect_to(int fd, int other)
{
	struct sockaddr_in address = address_of(other);

	must(connect(fd, (struct sockaddr *)&address, sizeof(address)));
}

static const char *connection(const char *protocol, int from, int to)
{
	return text("<%s:[127.0.0.1:%d->127.0.0.1:%d]>", protocol, ntohs(address_of(from).sin_port),
		    ntohs(address_of(to).sin_port));
}

static void tcp(void)
{
	int server = bound_socket(SOCK_STREAM), client, accepted;

	must(listen(server, 1));
	hold_as(server, text("<TCP:[127.0.0.1:%d]>", ntohs(address_of(server).sin_port)));

	/* The first connection is gone in microseconds. */
	for (int is_held = 0; is_held <= 1; is_held++) {
		const char *mark = is_held ? "" : LAZY_MARK;

		client = bound_socket(SOCK_STREAM);
		connect_to(client, server);
		accepted = must(accept(server, NULL, NULL));
		use_at(__LINE__, client,
		       text("%s%s%s", mark, connection("TCP", client, server), mark));
		use_at(__LINE__, accepted,
		       text("%s%s%s", mark, connection("TCP", server, client), mark));
		if (is_held)
			let_tracer_catch_up();
		close(client);
		close(accepted);
	}
}

static void udp(void)
{
	int fd = bound_socket(SOCK_DGRAM), peer = bound_socket(SOCK_DGRAM);
	int other = bound_socket(SOCK_DGRAM);

	hold_as(fd, text("<UDP:[127.0.0.1:%d]>", ntohs(address_of(fd).sin_port)));
	connect_to(fd, peer);
	hold_as(fd, connection("UDP", fd, peer));

	connect_to(fd, other);
	use_at(__LINE__, fd, text(LAZY("%s"), connection("UDP", fd, other)));
	connect_to(fd, peer);
	hold_as(fd, connection("UDP", fd, peer));
}

static void local(void)
{
	struct stat ends[2];
	int pair[2];

	must(socketpair(AF_UNIX, SOCK_STREAM, 0, pair));
	must(fstat(pair[0], &ends[0]));
	must(fstat(pair[1], &ends[1]));
	use_at(__LINE__, pair[0], text("<UNIX-STREAM:[%lu->%lu]>", ends[0].st_ino, ends[1].st_ino));
	use_at(__LINE__, must(open("/dev/null", O_RDONLY)), "</dev/null<char 1:3>>");
	hold_as(must(syscall(SYS_pidfd_open, (long)getpid(), 0L)), text("<pid:%d>", getpid()));
}

/* The kernel no longer knows these names. */
static void ended_connections(void)
{
	int server = bound_socket(SOCK_STREAM), client = must(socket(AF_INET, SOCK_STREAM, 0));
	struct stat ends[2];
	const char *name;
	int pair[2];

	must(listen(server, 1));
	connect_to(client, server);
	name = connection("TCP", client, server);
	hold_as(client, name);
	close(must(accept(server, NULL, NULL)));
	must(recv(client, &(char){ 0 }, 1, 0));
	must(shutdown(client, SHUT_WR));
	hold_as(client, name);

	must(socketpair(AF_UNIX, SOCK_STREAM, 0, pair));
	must(fstat(pair[0], &ends[0]));
	must(fstat(pair[1], &ends[1]));
	name = text("<UNIX-STREAM:[%lu->%lu]>", ends[0].st_ino, ends[1].st_ino);
	hold_as(pair[0], name);
	close(pair[1]);
	hold_as(pair[0], name);
}

static void other_network(void)
{
	struct ifreq loopback = { .ifr_name = "lo", .ifr_flags = IFF_UP };

	must(unshare(CLONE_NEWNET));
	must(ioctl(must(socket(AF_INET, SOCK_DGRAM, 0)), SIOCSIFFLAGS, &loopback));
	tcp();
}

static const struct scene scenes[] = {
	SCENE("names", renamed),
	SCENE("names", renamed_back),
	SCENE("names", deleted),
	SCENE("names", nameless),
	SCENE("names", odd_bytes),
	SCENE("names", long_paths),
	SCENE("names", working_directory),
	SCENE("mounts", nested_mounts),
	SCENE("mounts", other_root),
	SCENE("mounts", overlay),
	SCENE("details", tcp),
	SCENE("details", udp),
	SCENE("details", local),
	SCENE("details", ended_connections),
	SCENE("", other_network),
};

int main(int argc, char **argv)
{
	if (argc != 2)
		errx(2, "usage: name_scenes GROUP");
	return play_scenes(scenes, ARRAY_SIZE(scenes), argv[1]);
}
