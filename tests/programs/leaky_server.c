/*
 * leaky_server PORT_FILE CLIENTS: answers each client on loopback with a page of 1000 bytes. It
 * never closes the log of an even-numbered client, nor the socket of an odd-numbered one.
 */
#include <arpa/inet.h>
#include <err.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static __attribute__((noinline)) int open_log(int client)
{
	char name[32];
	int fd;

	snprintf(name, sizeof(name), "client-%d.log", client);
	fd = open(name, O_WRONLY | O_CREAT | O_TRUNC, 0600);
	if (fd < 0)
		err(1, "%s", name);
	return fd;
}

static void serve(int listener, int client)
{
	static const char header[] = "HTTP/1.0 200 OK\r\nContent-Length: 960\r\n\r\n";
	char page[1000], request[4096];
	int connection = accept(listener, NULL, NULL), log = open_log(client);

	memset(page, 'x', sizeof(page));
	memcpy(page, header, sizeof(header) - 1);
	if (read(connection, request, sizeof(request)) < 0 ||
	    write(connection, page, sizeof(page)) != sizeof(page))
		err(1, "client %d", client);
	close(client % 2 ? log : connection);
}

int main(int argc, char **argv)
{
	struct sockaddr_in address = { AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK) };
	int listener = socket(AF_INET, SOCK_STREAM, 0);
	socklen_t len = sizeof(address);
	FILE *file;

	if (argc != 3)
		errx(2, "usage: leaky_server PORT_FILE CLIENTS");
	if (bind(listener, (struct sockaddr *)&address, len) || listen(listener, 16) ||
	    getsockname(listener, (struct sockaddr *)&address, &len))
		err(1, "cannot listen");
	file = fopen(argv[1], "w");
	if (!file)
		err(1, "%s", argv[1]);
	fprintf(file, "%d\n", ntohs(address.sin_port));
	fclose(file);
	for (int client = 0; client < strtol(argv[2], NULL, 10); client++)
		serve(listener, client);
	return close(listener);
}
