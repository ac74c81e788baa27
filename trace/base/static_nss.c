/*
 * Only `make static` links this file. To find a user, a static glibc would load the modules that
 * nsswitch.conf names, and it crashes on those of another version. "files" is built in.
 */
#include <nss.h>

void static_nss_use_files(void);

__attribute__((constructor)) void static_nss_use_files(void)
{
	__nss_configure_lookup("passwd", "files");
	__nss_configure_lookup("group", "files");
	__nss_configure_lookup("initgroups", "files");
}
