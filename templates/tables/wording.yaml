# What a booklet of tables says in its own voice.
result: Result
name: Name
level: Level
apart: Roll for each column.
again: "*Roll again.*"
twice: "*Roll twice, ignoring this result.*"
times: "*Roll {count} times, ignoring this result.*"
roll-on: "Roll on table\_{number}"
cited: "*{title}* (table\_{number})"
inline: "Roll {die}: {results}"
inline-level: "By level: {results}"
inner: "{title}, on {roll}"
inner-level: "{title}, level {roll}"
