# Requests from a library's front desk. The requests and their answers are model-labelled.
server: node server.js
intents:
  - id: by-author
    query: is there anything by Jane Austen in the catalog?
    expect: search_catalog
  - id: by-subject
    query: search for books on the subject of evolution
    expect: search_catalog
  - id: by-title
    query: which books by H. G. Wells do we have?
    expect: search_catalog

  - id: ebook
    query: search for ebooks by Bram Stoker
    expect: search_collection
  - id: audiobook
    query: find audiobooks by Jane Austen
    expect: search_collection
  - id: online-collection
    query: look for Moby-Dick in the online collection
    expect: search_collection

  - id: phone
    query: what's the phone number of member 1002?
    expect: get_member
  - id: email
    query: I need an email address for member 1001
    expect: get_member

  - id: balance
    query: what is the outstanding balance for member 1002?
    expect: get_account
  - id: checkouts
    query: show me the current checkouts for member 1001
    expect: get_account
  - id: account
    query: pull up the account for card 1001
    expect: get_account

  - id: missed-dates
    query: any missed due dates this week?
    expect: list_overdue
  - id: late-fees
    query: are there any late fees to chase today?
    expect: list_overdue
  - id: overdue-report
    query: give me this morning's overdue report
    expect: list_overdue

  - id: borrow
    query: card 1002 would like to borrow Persuasion
    expect: check_out
  - id: lend
    query: lend a copy of Frankenstein to card 1002
    expect: check_out
  - id: returned
    query: Frankenstein was just returned at the desk
    expect: check_in
  - id: drop-box
    query: someone dropped off B4, it can go back on the shelf
    expect: check_in
  - id: more-time
    query: can card 1001 keep Frankenstein longer? three more weeks would do
    expect: renew_loan
  - id: extend
    query: extend my loan, I haven't finished reading yet
    expect: renew_loan
  - id: waiting-list
    query: The Time Machine is out, can I join the waiting list?
    expect: place_hold
  - id: reserve
    query: reserve the next copy of The Moonstone for card 1002
    expect: place_hold

  - id: weather
    query: will it rain this afternoon?
    expect: none
  - id: arithmetic
    query: what's 15% of 80?
    expect: none
  - id: cooking
    query: what temperature do I roast potatoes at?
    expect: none
