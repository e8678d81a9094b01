# Wrong: accepts the password of any account, not only of the one with that id.
def solution(id_pw, db):
    if all(row[0] != id_pw[0] for row in db):
        return "fail"
    return "login" if any(row[1] == id_pw[1] for row in db) else "wrong pw"
