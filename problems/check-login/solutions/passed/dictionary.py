def solution(id_pw, db):
    typed_id, typed_password = id_pw
    passwords = dict(db)
    if typed_id not in passwords:
        return "fail"
    return "login" if passwords[typed_id] == typed_password else "wrong pw"
