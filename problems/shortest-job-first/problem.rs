use crate::kit::*;

programs!(reference);

fn reference(mut jobs: Vec<[usize; 2]>) -> usize {
    let (count, mut now, mut total) = (jobs.len(), 0, 0);
    while let Some(next) = (0..jobs.len()).min_by_key(|&job| (jobs[job][0].max(now), jobs[job][1]))
    {
        let [request, duration] = jobs.remove(next);
        now = now.max(request) + duration;
        total += now - request;
    }
    total / count
}
