kind: token
id: survivor
name: Survivor
count: 1
symbol: Srv
color: cyan
