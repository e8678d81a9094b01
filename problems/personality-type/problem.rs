use crate::kit::*;

programs!(reference);

fn reference(survey: Vec<String>, choices: Vec<i64>) -> String {
    let pick = |[earlier, later]: [char; 2]| {
        let asked = survey.iter().zip(&choices).filter(|(pair, _)| pair.contains(later));
        let lead: i64 = asked
            .map(|(pair, choice)| if pair.ends_with(later) { choice - 4 } else { 4 - choice })
            .sum();
        if lead > 0 { later } else { earlier }
    };
    [['R', 'T'], ['C', 'F'], ['J', 'M'], ['A', 'N']].into_iter().map(pick).collect()
}
