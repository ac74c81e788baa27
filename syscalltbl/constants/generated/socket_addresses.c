/* Generated from socket_addresses.sets by `make constants`. */
#include "../sets.h"

/* clang-format off */

const struct names algorithm_address_flags = { (const struct constant[]){
	{ 0x1000, "CRYPTO_ALG_KERN_DRIVER_ONLY" },
}, .count = 1, .hint = "CRYPTO_ALG_???" };

const struct names bluetooth_address_types = { (const struct constant[]){
	{ 0x0, "BDADDR_BREDR" }, { 0x1, "BDADDR_LE_PUBLIC" }, { 0x2, "BDADDR_LE_RANDOM" },
}, .count = 3, .hint = "BDADDR_???" };

const struct names hci_channels = { (const struct constant[]){
	{ 0x0, "HCI_CHANNEL_RAW" }, { 0x1, "HCI_CHANNEL_USER" }, { 0x2, "HCI_CHANNEL_MONITOR" },
	{ 0x3, "HCI_CHANNEL_CONTROL" }, { 0x4, "HCI_CHANNEL_LOGGING" },
}, .count = 5, .hint = "HCI_CHANNEL_???" };

const struct names l2cap_services = { (const struct constant[]){
	{ 0x1, "L2CAP_PSM_SDP" }, { 0x3, "L2CAP_PSM_RFCOMM" }, { 0x21, "L2CAP_PSM_3DSP" },
	{ 0x23, "L2CAP_PSM_IPSP" }, { 0x80, "L2CAP_PSM_LE_DYN_START" },
	{ 0xff, "L2CAP_PSM_LE_DYN_END" }, { 0x1001, "L2CAP_PSM_DYN_START" },
	{ 0x10ff, "L2CAP_PSM_AUTO_END" }, { 0xffff, "L2CAP_PSM_DYN_END" },
}, .count = 9, .hint = "L2CAP_PSM_???" };

const struct names l2cap_channels = { (const struct constant[]){
	{ 0x1, "L2CAP_CID_SIGNALING" }, { 0x2, "L2CAP_CID_CONN_LESS" }, { 0x3, "L2CAP_CID_A2MP" },
	{ 0x4, "L2CAP_CID_ATT" }, { 0x5, "L2CAP_CID_LE_SIGNALING" }, { 0x6, "L2CAP_CID_SMP" },
	{ 0x7, "L2CAP_CID_SMP_BREDR" }, { 0x40, "L2CAP_CID_DYN_START" },
	{ 0x7f, "L2CAP_CID_LE_DYN_END" }, { 0xffff, "L2CAP_CID_DYN_END" },
}, .count = 10, .hint = "L2CAP_CID_???" };

const struct names ieee802154_address_types = { (const struct constant[]){
	{ 0x0, "IEEE802154_ADDR_NONE" }, { 0x2, "IEEE802154_ADDR_SHORT" },
	{ 0x3, "IEEE802154_ADDR_LONG" },
}, .count = 3, .hint = "IEEE802154_ADDR_???" };

const struct names mctp_networks = { (const struct constant[]){
	{ 0x0, "MCTP_NET_ANY" },
}, .count = 1 };

const struct names mctp_addresses = { (const struct constant[]){
	{ 0x0, "MCTP_ADDR_NULL" }, { 0xff, "MCTP_ADDR_ANY" },
}, .count = 2 };

const struct names nfc_target_protocols = { (const struct constant[]){
	{ 0x1, "NFC_PROTO_JEWEL" }, { 0x2, "NFC_PROTO_MIFARE" }, { 0x3, "NFC_PROTO_FELICA" },
	{ 0x4, "NFC_PROTO_ISO14443" }, { 0x5, "NFC_PROTO_NFC_DEP" },
	{ 0x6, "NFC_PROTO_ISO14443_B" }, { 0x7, "NFC_PROTO_ISO15693" },
}, .count = 7, .hint = "NFC_PROTO_???" };

const struct names nfc_access_points = { (const struct constant[]){
	{ 0x1, "LLCP_SAP_SDP" }, { 0x2, "LLCP_SAP_IP" }, { 0x3, "LLCP_SAP_OBEX" },
	{ 0x4, "LLCP_SAP_SNEP" }, { 0xff, "LLCP_SAP_MAX" },
}, .count = 5 };

const struct names qrtr_nodes = { (const struct constant[]){
	{ 0xffffffff, "QRTR_NODE_BCAST" },
}, .count = 1 };

const struct names qrtr_ports = { (const struct constant[]){
	{ 0xfffffffe, "QRTR_PORT_CTRL" },
}, .count = 1 };

const struct names rxrpc_services = { (const struct constant[]){
	{ 0x1, "CM_SERVICE" }, { 0x9c4, "YFS_FS_SERVICE" }, { 0x9c5, "YFS_CM_SERVICE" },
	{ 0x9c7, "YFS_VL_SERVICE" },
}, .count = 4, .hint = "???_SERVICE" };

const struct names tipc_address_types = { (const struct constant[]){
	{ 0x1, "TIPC_SERVICE_RANGE" }, { 0x2, "TIPC_SERVICE_ADDR" }, { 0x3, "TIPC_SOCKET_ADDR" },
}, .count = 3, .hint = "TIPC_???" };

const struct names tipc_scopes = { (const struct constant[]){
	{ 0x2, "TIPC_CLUSTER_SCOPE" }, { 0x3, "TIPC_NODE_SCOPE" },
}, .count = 2, .hint = "TIPC_???_SCOPE" };

const struct names vsock_contexts = { (const struct constant[]){
	{ 0xffffffff, "VMADDR_CID_ANY" }, { 0x0, "VMADDR_CID_HYPERVISOR" },
	{ 0x1, "VMADDR_CID_LOCAL" }, { 0x2, "VMADDR_CID_HOST" },
}, .count = 4 };

const struct names vsock_ports = { (const struct constant[]){
	{ 0xffffffff, "VMADDR_PORT_ANY" },
}, .count = 1 };

const struct names vsock_address_flags = { (const struct constant[]){
	{ 0x1, "VMADDR_FLAG_TO_HOST" },
}, .count = 1, .hint = "VMADDR_FLAG_???" };

const struct names xdp_bind_flags = { (const struct constant[]){
	{ 0x1, "XDP_SHARED_UMEM" }, { 0x2, "XDP_COPY" }, { 0x4, "XDP_ZEROCOPY" },
	{ 0x8, "XDP_USE_NEED_WAKEUP" }, { 0x10, "XDP_USE_SG" },
}, .count = 5, .hint = "XDP_???" };
