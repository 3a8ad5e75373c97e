full: {}
half: {}
level: ""
