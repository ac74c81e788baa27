#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>
#include <sys/sysmacros.h>

#include "../../trace/target/layout.h"
#include "host/mounts.h"

#include <cmocka.h>

#define ID "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"
#define UID "11111111-2222-3333-4444-555555555555"
#define SLICE_UID "11111111_2222_3333_4444_555555555555"
#define STATIC_UID "0123456789abcdef0123456789abcdef"

static void each_runtime_names_its_containers(void **state)
{
	static const char *const containers[] = {
		ID,
		"docker-" ID ".scope",
		"libpod-" ID ".scope",
		"libpod-" ID,
		"libpod-payload-" ID,
		"cri-containerd-" ID ".scope",
		"crio-" ID,
		"kubepods-burstable-pod" SLICE_UID ".slice:cri-containerd:" ID,
	};
	static const char *const others[] = {
		"",
		"crio-conmon-" ID ".scope",
		"libpod-conmon-" ID,
		"a" ID,
		ID "0",
		STATIC_UID,
		"var-lib-docker-containers-" ID "-mounts-shm.mount",
	};
	char id[ID_SIZE];

	for (size_t i = 0; i < ARRAY_SIZE(containers); i++) {
		assert_true(container_id_of(containers[i], id));
		assert_string_equal(id, ID);
	}
	for (size_t i = 0; i < ARRAY_SIZE(others); i++)
		assert_false(container_id_of(others[i], id));
}

static void both_drivers_name_their_pods(void **state)
{
	static const struct {
		const char *name;
		const char *want;
	} cases[] = {
		{ "pod" UID, UID },
		{ "pod" STATIC_UID, STATIC_UID },
		{ "kubepods-pod" SLICE_UID ".slice", UID },
		{ "kubelet-kubepods-besteffort-pod" SLICE_UID ".slice", UID },
		{ "kubepods-burstable-pod" SLICE_UID ".slice:cri-containerd:" ID, UID },
		{ "kubepods-burstable.slice" },
		{ "libpod-" ID },
		{ "tripod" UID },
		{ "pod" },
	};
	char uid[ID_SIZE];

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		assert_int_equal(pod_uid_of(cases[i].name, uid), cases[i].want != NULL);
		if (cases[i].want)
			assert_string_equal(uid, cases[i].want);
	}
}

static void a_mount_names_its_container(void **state)
{
	assert_int_equal(container_name_of("/k/pods/" UID "/containers/app-2/1f", UID).len, 5);
	assert_memory_equal(container_name_of("/" UID "/containers/app/1f", UID).bytes, "app", 3);
	assert_null(container_name_of("/k/pods/" UID "/etc-hosts", UID).bytes);
	assert_null(container_name_of("/k/pods/" STATIC_UID "/containers/app/1f", UID).bytes);
}

static void a_path_is_below_whole_components_only(void **state)
{
	assert_string_equal(path_below("/a/b", "/a"), "/b");
	assert_string_equal(path_below("/a", "/a"), "");
	assert_string_equal(path_below("/a", "/"), "/a");
	assert_null(path_below("/ab", "/a"));
}

static void lines_of_proc_are_cut_into_fields(void **state)
{
	char cgroups[] = "3:cpu,cpuacct:/a:b\n0::/\n";
	char mounts[] = "1 2 0:31 /a\\040b /sys/c rw shared:9 - cgroup none rw,name=x\n";
	struct membership line;
	struct mount mount;
	char *lines = cgroups;

	assert_true(membership_next(&lines, &line));
	assert_int_equal(line.hierarchy, 3);
	assert_string_equal(line.controllers, "cpu,cpuacct");
	assert_string_equal(line.path, "/a:b");
	assert_true(membership_next(&lines, &line));
	assert_false(membership_next(&lines, &line));
	assert_false(membership_next(&lines, &line));

	lines = mounts;
	assert_true(mount_next(&lines, &mount));
	assert_int_equal(mount.device, makedev(0, 31));
	assert_string_equal(mount.root, "/a b");
	assert_string_equal(mount.type, "cgroup");
	assert_string_equal(mount.options, "rw,name=x");
	assert_false(mount_next(&lines, &mount));
	assert_false(mount_next(&lines, &mount));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(each_runtime_names_its_containers),
		cmocka_unit_test(both_drivers_name_their_pods),
		cmocka_unit_test(a_mount_names_its_container),
		cmocka_unit_test(a_path_is_below_whole_components_only),
		cmocka_unit_test(lines_of_proc_are_cut_into_fields),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
