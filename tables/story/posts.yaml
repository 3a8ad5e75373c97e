posts:
  title: What Occupants Are Doing, by Whose They Are
  origin: original
  entries:
    followers:
      - {manner: person, number: any, doing: "watching the way in", sign: "Something shifts its weight.", want: "Anyone who backs away is let go."}
      - {manner: schemer, number: any, doing: "watching the way in", sign: "Something shifts its weight.", want: "Anyone who backs away is let go."}
      - {manner: beast, number: any, doing: "watching the way in", sign: "Something shifts its weight.", want: "Anyone who backs away is let go."}
      - {manner: mindless, number: any, doing: "watching the way in", sign: "Something shifts its weight.", want: "Anyone who backs away is let go."}
    neighbours:
      - {manner: person, number: any, doing: "watching the way in", sign: "Something shifts its weight.", want: "Anyone who backs away is let go."}
      - {manner: schemer, number: any, doing: "watching the way in", sign: "Something shifts its weight.", want: "Anyone who backs away is let go."}
      - {manner: beast, number: any, doing: "watching the way in", sign: "Something shifts its weight.", want: "Anyone who backs away is let go."}
      - {manner: mindless, number: any, doing: "watching the way in", sign: "Something shifts its weight.", want: "Anyone who backs away is let go."}
    nobody:
      - {manner: person, number: any, doing: "watching the way in", sign: "Something shifts its weight.", want: "Anyone who backs away is let go."}
      - {manner: schemer, number: any, doing: "watching the way in", sign: "Something shifts its weight.", want: "Anyone who backs away is let go."}
      - {manner: beast, number: any, doing: "watching the way in", sign: "Something shifts its weight.", want: "Anyone who backs away is let go."}
      - {manner: mindless, number: any, doing: "watching the way in", sign: "Something shifts its weight.", want: "Anyone who backs away is let go."}

errands:
  title: What Wanderers Are Doing, by Whose They Are
  origin: original
  entries:
    followers:
      - {manner: person, number: any, doing: "following {flow}", sign: "", want: ""}
      - {manner: schemer, number: any, doing: "following {flow}", sign: "", want: ""}
      - {manner: beast, number: any, doing: "following {flow}", sign: "", want: ""}
      - {manner: mindless, number: any, doing: "following {flow}", sign: "", want: ""}
    neighbours:
      - {manner: person, number: any, doing: "following {flow}", sign: "", want: ""}
      - {manner: schemer, number: any, doing: "following {flow}", sign: "", want: ""}
      - {manner: beast, number: any, doing: "following {flow}", sign: "", want: ""}
      - {manner: mindless, number: any, doing: "following {flow}", sign: "", want: ""}
    nobody:
      - {manner: person, number: any, doing: "following {flow}", sign: "", want: ""}
      - {manner: schemer, number: any, doing: "following {flow}", sign: "", want: ""}
      - {manner: beast, number: any, doing: "following {flow}", sign: "", want: ""}
      - {manner: mindless, number: any, doing: "following {flow}", sign: "", want: ""}
