#include <string>
#include <unordered_set>
#include <vector>

using namespace std;

string solution(vector<string> participant, vector<string> completion) {
    unordered_multiset<string> running(participant.begin(), participant.end());
    for (const string& name : completion) {
        running.erase(running.find(name));
    }
    return *running.begin();
}
