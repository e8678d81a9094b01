#!/bin/sh
# Submits a count as a Slurm job array, with the size, time and memory that `nqueens estimate` implies:
#
#     submit.sh N FOLDER [SBATCH_OPTION...]
#     nqueens merge FOLDER/*.shard
#
# Run it on the kind of node that will count. Run again, it submits only the unfinished shards.
# NQUEENS names the program, if it is not on the PATH. The first run also reads NQUEENS_CPUS, the
# CPUs of each task (1), and NQUEENS_SECONDS, the length of the estimate (60).
set -eu

fail() {
    echo "error: $1" >&2
    exit 2
}
is_count() {
    case $1 in '' | 0* | *[!0-9]*) return 1 ;; esac
}

if [ $# -lt 2 ]; then
    echo "usage: submit.sh N FOLDER [SBATCH_OPTION...]" >&2
    exit 2
fi
size=$1 folder=$2 cpus=${NQUEENS_CPUS:-1}
shift 2
is_count "$size" || fail "N must be a board size, not '$size'"
is_count "$cpus" || fail "NQUEENS_CPUS must be a whole number from 1, not '$cpus'"

# Estimates vary, and the number of shards must not, so the first plan is kept.
plan=$folder/n$size.plan
if [ ! -e "$plan" ]; then
    config=$(scontrol show config)
    estimate=$("${NQUEENS:-nqueens}" estimate "$size" --seconds "${NQUEENS_SECONDS:-60}" --format json)
    # A shard takes about an hour, unless the array would be too large. Its indices must stay below
    # MaxArraySize. The time is twice the high estimate, since a full node's cores are slower.
    figures=$(printf '%s\n%s\n' "$config" "$estimate" | tr ',' '\n' | awk -F ' *[=:] *' -v cpus="$cpus" '
        $1 == "MaxArraySize" { most = $2 - 1 }
        $1 == "\"core_hours_high\"" { hours = $2 / cpus }
        $1 == "\"memory_bytes_high\"" { megabytes = $2 / 1048576 * cpus }
        END {
            if (most < 1) exit 1
            shards = hours < most ? int(hours) + 1 : most
            printf "%d %d %d %d\n", shards, 2 * 60 * hours / shards + 5, megabytes, cpus
        }') || fail "this cluster allows no job arrays: see MaxArraySize in 'scontrol show config'"
    mkdir -p -- "$folder"
    printf '%s\n' "$figures" >"$plan"
fi
read -r shards minutes megabytes cpus <"$plan" || true
for figure in "${shards-}" "${minutes-}" "${megabytes-}" "${cpus-}"; do
    is_count "$figure" || fail "$plan:1: expected four whole numbers: shards, minutes, megabytes and CPUs"
done

# The shards without a record, as ranges such as 1-3,7-7.
array='' first='' shard=1
while [ "$shard" -le $((shards + 1)) ]; do
    if [ "$shard" -le "$shards" ] && [ ! -s "$folder/n$size-$shard-of-$shards.shard" ]; then
        first=${first:-$shard}
    elif [ -n "$first" ]; then
        array=${array:+$array,}$first-$((shard - 1)) first=''
    fi
    shard=$((shard + 1))
done
if [ -z "$array" ]; then
    echo "note: every shard is finished; run: nqueens merge $folder/n$size-*.shard" >&2
    exit 0
fi

echo "note: shards $array of $shards; each has $cpus CPU, $megabytes MB and $minutes minutes" >&2
exec sbatch --array="$array" --time="$minutes" --mem="${megabytes}M" --cpus-per-task="$cpus" "$@" \
    "$(dirname -- "$0")/count.sbatch" "$size" "$shards" "$folder" --memory "$megabytes"
