#include "decoder.h"
#include "format.h"

void format_signal(struct writer *w, const struct record_signal *signal)
{
	struct decoder d = { w, NULL, &abis[ABI_X86_64] };

	begin_group(&d, "info", GROUP_STRUCT);
	show_at(&d, "si_signo", &type_signo, signal->info);
	end_group(&d);
}

void format_visit_data(const struct call *call, data_visitor *visit, void *context)
{
}
