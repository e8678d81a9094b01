function solution(tickets) {
    const flights = {};
    for (const [origin, destination] of tickets.sort()) {
        flights[origin] = [...(flights[origin] || []), destination];
    }
    const route = [];
    const visit = (airport) => {
        const remaining = flights[airport] || [];
        while (remaining.length > 0) visit(remaining.shift());
        route.push(airport);
    };
    visit("ICN");
    return route.reverse();
}
