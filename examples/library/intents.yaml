# Requests from a library's front desk. The requests and their answers are model-labelled.
server: node server.js
intents:
  - id: by-author
    query: is there anything by Jane Austen in the catalog?
    expect: search_catalog
  - id: by-subject
    query: find me a book on evolution
    expect: search_catalog
  - id: by-title
    query: do we have a book called The Moonstone?
    expect: search_catalog

  - id: ebook
    query: is Dracula available as an ebook?
    expect: search_collection
  - id: audiobook
    query: search for audiobooks by Jane Austen
    expect: search_collection
  - id: online-collection
    query: look for Moby-Dick in the online collection
    expect: search_collection

  - id: phone
    query: what's the phone number of member 1002?
    expect: get_member
  - id: membership
    query: when does the membership on card 1001 expire?
    expect: get_member

  - id: balance
    query: what is the outstanding balance for member 1002?
    expect: get_account
  - id: fines
    query: does member 1001 have any unpaid fines?
    expect: get_account
  - id: account
    query: pull up the account for card 1001
    expect: get_account

  - id: late-books
    query: which books are late?
    expect: list_overdue
  - id: late-fees
    query: who owes us late fees?
    expect: list_overdue
  - id: overdue-report
    query: give me this morning's overdue report
    expect: list_overdue

  - id: borrow
    query: card 1002 would like to borrow Persuasion
    expect: check_out
  - id: lend
    query: lend Frankenstein to member 1002
    expect: check_out
  - id: returned
    query: Frankenstein was just returned at the desk
    expect: check_in
  - id: drop-box
    query: someone dropped off B4, it can go back on the shelf
    expect: check_in
  - id: more-time
    query: can card 1001 keep Frankenstein a few weeks longer?
    expect: renew_loan
  - id: extend
    query: extend my loan, I haven't finished reading yet
    expect: renew_loan
  - id: waiting-list
    query: put me on the waiting list for The Time Machine
    expect: place_hold
  - id: reserve
    query: reserve the next copy of The Moonstone for card 1002
    expect: place_hold

  - id: weather
    query: will it rain this afternoon?
    expect: none
  - id: printer
    query: the printer upstairs is jammed again
    expect: none
  - id: greeting
    query: good morning!
    expect: none
