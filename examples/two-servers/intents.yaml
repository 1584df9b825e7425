# Model-labelled requests.
config: mcp.json
intents:
  - id: author
    query: find novels by the author George Eliot
    expect: books:search
  - id: copies
    query: how many copies of Dracula are on the shelf?
    expect: count_copies
  - id: director
    query: is there anything by the director Fritz Lang in the catalog?
    expect: films:search
  - id: actor
    query: search the catalog for a title with the actor Buster Keaton
    expect: films:search
  - id: tonight
    query: when is Metropolis showing tonight?
    expect: list_screenings
