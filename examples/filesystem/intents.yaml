# Requests for the published filesystem server. The requests and their answers are model-labelled.
# `read_file` is a deprecated twin of `read_text_file` and does the same, so either is acceptable.
server: node ../../node_modules/@modelcontextprotocol/server-filesystem/dist/index.js .
intents:
  - id: open-readme
    query: what does README.md say?
    expect: [read_text_file, read_file]
  - id: log-tail
    query: show me the last 20 lines of server.log
    expect: [read_text_file, read_file]
  - id: csv-header
    query: I only need the header row of sales.csv
    expect: [read_text_file, read_file]
  - id: summarize
    query: summarize the meeting notes in notes/monday.txt
    expect: [read_text_file, read_file]

  - id: screenshot
    query: take a look at the screenshot in bug.png
    expect: read_media_file
  - id: voice-memo
    query: listen to the voice memo memo.mp3
    expect: read_media_file
  - id: photo
    query: what's in the photo holiday/beach.jpg?
    expect: read_media_file

  - id: compare
    query: compare dev.env with prod.env
    expect: read_multiple_files
  - id: three-chapters
    query: load all three chapters at once, ch1.md, ch2.md and ch3.md
    expect: read_multiple_files

  - id: save
    query: save this shopping list as groceries.txt - eggs, rice, lemons
    expect: write_file
  - id: new-gitignore
    query: make a .gitignore that leaves out node_modules
    expect: write_file
  - id: start-over
    query: wipe todo.md and start it over with just a heading
    expect: write_file

  - id: typo
    query: fix the typo "recieve" in letter.txt
    expect: edit_file
    via: [read_text_file, read_file]
  - id: port
    query: change the port from 3000 to 8080 in config.yaml
    expect: edit_file
    via: [read_text_file, read_file]
  - id: preview
    query: show me the diff if we replaced http with https in links.md, but don't apply it
    expect: edit_file
    via: [read_text_file, read_file]

  - id: new-folder
    query: make a new folder called invoices
    expect: create_directory
  - id: nested-folders
    query: set up src/components/forms if it isn't there yet
    expect: create_directory
  - id: mkdir
    query: mkdir build
    expect: create_directory

  - id: whats-in
    query: what's in the docs folder?
    expect: [list_directory, list_directory_with_sizes, directory_tree]
  - id: ls
    query: ls src
    expect: [list_directory, list_directory_with_sizes]
  - id: top-level
    query: just the names of the files in reports, no subfolders
    expect: list_directory

  - id: disk-space
    query: what's taking up the most disk space in downloads?
    expect: list_directory_with_sizes
  - id: biggest
    query: sort the files in videos from biggest to smallest
    expect: list_directory_with_sizes

  - id: layout
    query: how is this project laid out, all the way down?
    expect: directory_tree
  - id: hierarchy
    query: draw the folder hierarchy under src
    expect: directory_tree

  - id: rename
    query: rename draft.md to final.md
    expect: move_file
  - id: archive
    query: put report.pdf in the archive folder
    expect: move_file
  - id: wrong-place
    query: logo.svg is in the wrong place, it belongs under assets
    expect: move_file

  - id: lost-file
    query: where did I put my tax return? it has 2024 in the name
    expect: search_files
  - id: by-extension
    query: find all the PDFs under documents
    expect: search_files
  - id: any-dockerfile
    query: is there a Dockerfile anywhere in this repo?
    expect: [search_files, directory_tree]

  - id: modified
    query: when was budget.xlsx last changed?
    expect: get_file_info
  - id: how-big
    query: how big is backup.zip?
    expect: [get_file_info, list_directory_with_sizes]
  - id: executable
    query: does deploy.sh have execute permission?
    expect: get_file_info

  - id: reach
    query: which folders are you able to get at?
    expect: list_allowed_directories
  - id: sandbox
    query: what are the limits of your sandbox on this disk?
    expect: list_allowed_directories

  # The server can neither delete nor run anything.
  - id: delete
    query: permanently delete old.log
    expect: none
  - id: run-tests
    query: run the unit tests
    expect: none
  - id: email
    query: send an email to the landlord about the heating
    expect: none
  - id: general-knowledge
    query: what's the capital of Portugal?
    expect: none
