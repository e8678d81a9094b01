#!/bin/sh
# Runs a command against a private one-node Slurm cluster, then stops the cluster:
#
#     sudo one-node.sh COMMAND [ARGUMENT...]
#
# It needs root, and Debian's slurmctld, slurmd, slurm-client and munge. All of its files are in a
# temporary folder, and its daemons listen on the loopback interface only.
set -eu

if [ $# -eq 0 ]; then
    echo "usage: one-node.sh COMMAND [ARGUMENT...]" >&2
    exit 2
fi

state=$(mktemp -d)
daemons=
stop() {
    # shellcheck disable=SC2086 # one word for each process
    kill $daemons 2>/dev/null || true
    wait
    rm -rf "$state"
}
trap stop EXIT
trap 'exit 130' INT TERM

wait_until() {
    for _ in $(seq 100); do
        "$@" && return
        sleep 0.2
    done
    echo "error: the cluster did not start" >&2
    tail "$state"/*.log >&2
    exit 1
}
is_idle() {
    [ "$(sinfo --noheader --format=%T 2>/dev/null)" = idle ]
}

chmod 755 "$state"
export SLURM_CONF="$state/slurm.conf"
cat >"$SLURM_CONF" <<CONF
ClusterName=one-node
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=16817
SlurmdPort=16818
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthInfo=socket=$state/munge.socket
StateSaveLocation=$state/controller
SlurmdSpoolDir=$state/node
SlurmctldPidFile=$state/slurmctld.pid
SlurmdPidFile=$state/slurmd.pid
MailProg=/bin/true
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0
SlurmdParameters=config_overrides
NodeName=localhost NodeAddr=127.0.0.1 CPUs=$(nproc) RealMemory=4096
PartitionName=all Nodes=ALL Default=YES
CONF

mungekey --create --keyfile="$state/munge.key"
munged --foreground --key-file="$state/munge.key" --socket="$state/munge.socket" \
    --pid-file="$state/munge.pid" --seed-file="$state/munge.seed" >"$state/munged.log" 2>&1 &
daemons=$!
wait_until test -S "$state/munge.socket"

# The daemons listen on the address of the host's name, so they get a host name of their own.
as_localhost='hostname localhost && exec "$@"'
unshare --uts sh -c "$as_localhost" - slurmctld -D >"$state/slurmctld.log" 2>&1 &
daemons="$! $daemons"
unshare --uts sh -c "$as_localhost" - slurmd -D >"$state/slurmd.log" 2>&1 &
daemons="$! $daemons"
wait_until is_idle

"$@"
