/* Works out where the kernel's hash table of dentries is, from a few of its entries. */
#include "program.h"

/* A dentry's bucket is the table's entry with the number of the top bits of its hash. */
static u64 table_if_shifted(const volatile struct dentry_sample *sample, u32 shift)
{
	return sample->bucket - sizeof(u64) * (sample->hash >> shift);
}

/* Three that agree cannot be chance. A fourth may have been taken while its chain changed. */
void dentry_table_find(volatile struct controls *controls)
{
	for (u32 shift = 0; shift < 32; shift++) {
		for (int i = 0; i < DENTRY_SAMPLES; i++) {
			u64 table = table_if_shifted(&controls->samples[i], shift);
			int agreeing = 0;

			for (int other = 0; other < DENTRY_SAMPLES; other++)
				agreeing += table ==
					    table_if_shifted(&controls->samples[other], shift);
			if (agreeing >= DENTRY_SAMPLES - 1) {
				controls->table = table;
				controls->table_shift = shift;
				return;
			}
		}
	}
}
