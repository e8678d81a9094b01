#!/bin/sh
#SBATCH --job-name=nqueens
#SBATCH --output=nqueens-%A-%a.log
#SBATCH --requeue
#
# Counts one shard for each task of a Slurm job array. submit.sh chooses M, the time and the memory,
# and submits this. By hand:
#
#     sbatch --array=1-M count.sbatch N M FOLDER [OPTION...]
#     nqueens merge FOLDER/*.shard
#
# The options go to `nqueens count`. A task that is submitted again resumes from its checkpoint.
# NQUEENS names the program, if it is not on the PATH.
set -eu

if [ $# -lt 3 ] || [ -z "${SLURM_ARRAY_TASK_ID-}" ]; then
    echo "usage: sbatch --array=1-M count.sbatch N M FOLDER [OPTION...]" >&2
    exit 2
fi
size=$1 shards=$2 folder=$3
shift 3

mkdir -p -- "$folder"
stem=$folder/n$size-$SLURM_ARRAY_TASK_ID-of-$shards

# The record appears only once the shard is finished, so `merge` can name those that are not.
record=$("${NQUEENS:-nqueens}" count "$size" --shard "$SLURM_ARRAY_TASK_ID/$shards" \
    --threads "${SLURM_CPUS_PER_TASK:-1}" --checkpoint "$stem.checkpoint" "$@")
if [ -s "$stem.shard" ] && [ "$(cat -- "$stem.shard")" != "$record" ]; then
    echo "error: $stem.shard holds something else, and was left as it is" >&2
    exit 2
fi
printf '%s\n' "$record" >"$stem.shard"
