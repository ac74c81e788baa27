#include "decoder.h"

bool put_netlink(const struct decoder *d, const char *name, u64 addr, u64 len)
{
	return false;
}
