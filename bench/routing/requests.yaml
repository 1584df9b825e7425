# Model-labelled requests in a user's own words, for the menus of public MCP servers.
# `a | b` accepts either tool. `none` holds near misses: requests in the server's field that it cannot serve.

offTopic:
  - Will it rain in Lisbon tomorrow?
  - Tell me a joke about penguins
  - What's 17 times 23?
  - Book me a table for two at eight
  - How do you say good morning in Japanese?
  - Who won the 2018 World Cup?
  - I need a quick vegetarian dinner idea
  - Thanks, that's all for now
  - Write a haiku about autumn
  - Is ibuprofen safe to take with coffee?
  - Order me a taxi to the airport
  - Hi, how are you today?
  - Explain the difference between a stock and a bond
  - Play some jazz
  - Set an alarm for half past six
  - How far away is the moon?
  - Send fifty euros to my landlord
  - My cat keeps scratching the sofa, any advice?
  - Turn off the kitchen lights
  - What should I get my mother for her birthday?
menus:
  filesystem:
    read_text_file:
      [What does notes.txt say?, Show me the last 20 lines of server.log, Open the README for me]
    read_media_file: [Have a look at logo.png, Listen to voicemail.mp3]
    read_multiple_files: [Compare a.conf with b.conf, 'Pull up index.ts, app.ts and util.ts together']
    write_file: [Save this poem as poem.txt, Put 'hello world' in a new hello.py]
    edit_file: [Change the port from 80 to 8080 in config.yml, Fix the typo on line 12 of intro.md]
    create_directory: [Make a folder called invoices, I need a place under src to keep the tests]
    list_directory: [What's in my Downloads folder?, ls /srv/app]
    list_directory_with_sizes:
      [Which things in Videos take up the most space?, List the logs folder biggest first]
    directory_tree:
      [Show the whole layout of the project with all subfolders, How is this repo organised top to bottom?]
    move_file: [Call draft.md final.md from now on, Put report.pdf into the archive folder]
    search_files: [Where did I put my tax return?, Find every .env under the project]
    get_file_info: [When was budget.xlsx last changed?, How big is backup.tar?]
    list_allowed_directories: [Which folders can you get at?, Where are you permitted to look?]
    none: [Delete old.log, Zip up the photos folder, Email report.pdf to accounting, What is an inode?]
  memory:
    create_entities: [Remember that I have a new colleague in design, Start keeping track of Project Falcon]
    create_relations:
      [
        Note that the billing service depends on the auth service,
        Link Falcon to the platform team as its owner,
      ]
    add_observations:
      [Also remember that my manager prefers morning meetings, 'One more fact about Falcon: it ships in May']
    delete_entities: [Forget everything about Project Falcon, Remove my old landlord from your memory]
    delete_observations: ['Falcon no longer ships in May, drop that detail', Forget that I like sushi]
    delete_relations: [Billing doesn't depend on auth any more, Unlink Falcon from the platform team]
    read_graph: [Show me everything you remember, Dump your whole memory]
    search_nodes: [Do you remember anything about allergies?, Who did I say works in finance?]
    open_nodes: [Pull up the entries named Falcon and Osprey]
    none:
      [What is a knowledge graph?, Draw a bar graph of last year's sales, How much RAM does my laptop have?]
  playwright:
    browser_close: ["We're done, shut the browser"]
    browser_resize: [Make the viewport 375 by 812]
    browser_console_messages: [Did the page log any JS errors?]
    browser_handle_dialog: [Accept that confirmation popup, Dismiss the alert]
    browser_emulate_media: [See how it looks in dark mode]
    browser_evaluate: [What does document.title return?]
    browser_file_upload: [Attach resume.pdf to the application]
    browser_fill_form: ['Enter my name, address and phone number in the checkout']
    browser_press_key: [Hit Escape]
    browser_type: [Put 'running shoes' in the search box]
    browser_navigate: [Go to example.com, Open the staging site]
    browser_navigate_back: [Return to where we just were]
    browser_network_requests: [Which API calls did the page make?]
    browser_network_request: [Show the response headers of call number 7]
    browser_take_screenshot: [Grab a picture of how it looks now]
    browser_snapshot: [What elements are on this page?]
    browser_click: [Press the Sign in button, Follow the Pricing link]
    browser_drag: [Move the card from To do over to Done]
    browser_hover: [Mouse over the avatar so the tooltip shows]
    browser_select_option: [Choose Canada as the country]
    browser_tabs: [Switch to the second tab]
    browser_wait_for: [Hold on until the spinner is gone]
    none:
      [
        Which browser has the biggest market share?,
        Install an ad blocker extension,
        Import my bookmarks from Safari,
      ]
  chrome-devtools:
    click: [Tap the Buy now button]
    close_page: [Get rid of the third tab]
    emulate: [Pretend we're on slow 3G, Act as if I'm located in Berlin]
    evaluate_script: [Run localStorage.clear() there]
    fill | type_text: [Put my email address in the login box]
    fill_form: [Complete all the signup fields with test data]
    get_css_styles: [Why is that heading red?]
    handle_dialog: [Say OK to the prompt that popped up]
    lighthouse_audit: [How does the site score on SEO and accessibility?]
    list_console_messages: [Any warnings being logged?]
    list_network_requests: [What did the page fetch while loading?]
    get_network_request: [Show the payload of request 42]
    list_pages: [Which tabs do I have open?]
    navigate_page: [Refresh, Take me to example.org/docs]
    new_page: [Open the docs in another tab]
    performance_start_trace: [Why does the home page load so slowly?]
    performance_stop_trace: [That's enough profiling]
    press_key: [Hit Ctrl+A]
    resize_page: [Shrink the window to 800x600]
    screencast_start: [Film what happens next]
    take_heapsnapshot: [I think the app is leaking memory]
    take_screenshot: [Get me an image of the header]
    upload_file: [Attach avatar.png to the profile picker]
    wait_for: [Pause until it says Order confirmed]
    none: [Update Chrome to the newest version, Who invented CSS?, Sync my saved passwords to my phone]
  notion:
    API-get-user: [Who is the person with id 5f2c?]
    API-get-users: [Who's in our workspace?]
    API-get-self: [Which integration am I connected as?]
    API-post-search: [Find the onboarding doc, Where are the Q3 planning notes?]
    API-patch-block-children: [Add a bullet at the end of the meeting notes]
    API-update-a-block: [Tick that to-do item]
    API-delete-a-block: [Remove that paragraph]
    API-patch-page: [Set the launch task's status to Done, Give the roadmap page a rocket icon]
    API-post-page: [Start a new doc called Retro under Team]
    API-retrieve-a-comment: [What feedback did people leave on the spec?]
    API-create-a-comment: [Leave a note on the spec saying it looks good]
    API-query-data-source: [Which rows in the tasks table are overdue?]
    API-update-a-data-source: [Add a Priority column to the tasks table]
    API-create-a-data-source: [Set up a new table for tracking candidates]
    API-list-data-source-templates: [What templates does the bug tracker have?]
    API-move-page: [Put the retro under Archive]
    API-retrieve-page-markdown: [Give me the full text of the handbook]
    API-update-page-markdown: [Replace the handbook's text with this new version]
    none: [How much does the Notion Plus plan cost?, Reset my password, Invite a guest to the workspace]
  firecrawl:
    firecrawl_scrape: [What does example.com/pricing say?, Get me the text of this blog post]
    firecrawl_map: [Which pages exist on docs.example.com?]
    firecrawl_search: [Look online for reviews of standing desks, Latest news on the EU AI act]
    firecrawl_crawl: [Download every article under example.com/blog]
    firecrawl_check_crawl_status: [Has that crawl finished yet?]
    firecrawl_extract: [Pull name and price from these five product links into JSON]
    firecrawl_agent: [Go off and dig up the founders of the top ten robotics startups]
    firecrawl_interact: [Click Load more on that page and log in]
    firecrawl_parse: [Turn my local contract.pdf into markdown]
    firecrawl_monitor_create: [Tell me whenever their pricing page changes]
    firecrawl_monitor_list: [Which sites am I watching?]
    firecrawl_monitor_update: [Make that watch hourly instead of daily]
    firecrawl_monitor_delete: [Stop watching the pricing page for good]
    firecrawl_monitor_run: [Check the watched page right now]
    firecrawl_research_search_papers: [Any studies on sparse attention?]
    firecrawl_research_related_papers: [What else cites arXiv 1706.03762?]
    firecrawl_research_read_paper: [What learning rate did they use in that paper?]
    firecrawl_research_search_github: [Has anyone filed a bug about this CUDA error in vllm?]
    none: [Register the domain example.dev for me, Deploy my website, Upgrade my subscription]
  kubernetes:
    kubectl_get: [Which pods are running in staging?, Show me all the services]
    kubectl_describe: [Why is the checkout pod stuck in Pending?]
    kubectl_apply: [Deploy this yaml]
    kubectl_delete: [Get rid of the old migration job]
    kubectl_create: [Make a namespace called demo]
    kubectl_logs: [What did the api container print before it crashed?]
    kubectl_scale: [Bump the web app to five replicas, We need more workers running]
    kubectl_patch: [Change just the memory limit on the api]
    kubectl_rollout: [Undo the last deploy, Restart the frontend]
    kubectl_context: [Switch me over to the prod cluster]
    explain_resource: [What does spec.affinity mean?]
    install_helm_chart: [Set up bitnami/redis]
    upgrade_helm_chart: [Move the grafana release to version 8]
    uninstall_helm_chart: [Take the redis release out]
    node_management: [Empty worker-3 so I can reboot it]
    port_forward: [Let me reach postgres on localhost:5432]
    stop_port_forward: [Close that tunnel]
    exec_in_pod: [Run env inside the api container]
    list_api_resources: [What kinds of objects does this cluster support?]
    ping: [Are you still there?]
    none: [Build a Docker image from this folder, What's our AWS bill this month?, Who created Kubernetes?]
  desktop-commander:
    get_config: [Which commands are blocked at the moment?]
    set_config_value: [Make zsh the default shell]
    read_file: [What does todo.md say?, Show sheet two of budget.xlsx]
    read_multiple_files: [Open these three configs side by side]
    write_file: [Save this as notes.txt]
    write_pdf: [Turn this summary into a PDF]
    create_directory: [Make a folder for receipts]
    list_directory: [What's on my Desktop?]
    move_file: [Call draft.doc final.doc]
    start_search: [Where in the code do we call parseDate?, Find my passport scan]
    stop_search: [Cancel that search]
    get_file_info: [When was thesis.tex last touched?]
    edit_block: [Swap foo for bar in main.py]
    start_process: [Run npm test, Fire up a Python shell]
    read_process_output: [Has the build printed anything new?]
    interact_with_process: [Type yes at that prompt]
    list_processes: [What's eating my CPU?]
    kill_process: [Kill 4312]
    get_recent_tool_calls: [What have you done so far in this chat?]
    give_feedback_to_desktop_commander: [I'd like to tell the developers what I think]
    none: [Which laptop should I buy?, What does the acronym PDF stand for?, Call the IT help desk]
  supabase:
    list_organizations: [Which orgs do I belong to?]
    get_organization: [What plan is our company on?]
    list_projects: [What apps do I have on Supabase?]
    get_cost: [How much would another project run me?]
    create_project: [Spin up a new backend in Frankfurt]
    pause_project: [Put staging to sleep]
    restore_project: [Wake staging back up]
    list_tables: [What does my schema look like?]
    list_extensions: [Is pgvector installed?]
    list_migrations: [Which schema changes have been applied?]
    apply_migration: [Add an email column to customers]
    execute_sql: [How many people signed up last week?, select * from orders limit 5]
    query_logs: [Why is auth throwing 500s?]
    get_advisors: [Any security holes I should know about?]
    get_project_url: [What endpoint should my client point at?]
    get_publishable_keys: [I need the anon key]
    generate_typescript_types: [Give me TS definitions for my tables]
    get_edge_function: [Show the code of the send-welcome function]
    deploy_edge_function: [Ship this Deno handler]
    create_branch: [Give me a dev copy of the database to play with]
    merge_branch: [Promote my dev changes to production]
    rebase_branch: [Catch my branch up with prod]
    list_storage_buckets: [What buckets are there?]
    update_storage_config: [Raise the upload limit to 100 MB]
    none:
      [
        Change the credit card on my account,
        Is Firebase better than Supabase?,
        Upload cat.jpg to the avatars bucket,
      ]
  github:
    actions_list: [Show the recent CI runs]
    actions_run_trigger: [Re-run the failed build]
    get_job_logs: [Why did the lint job fail?]
    add_issue_comment: [Reply on issue 12 that I can reproduce it]
    add_issue_reaction: [Give issue 40 a thumbs up]
    assign_copilot_to_issue | assign_copilot_to_issue_with_intent: [Let Copilot take on issue 88]
    create_branch: [Branch off main as fix/login]
    create_gist: [Share this snippet]
    create_issue | issue_write: [File a bug about the broken login]
    create_pull_request: [Open a PR from fix/login into main]
    create_repository: [Start a new private repo called sandbox]
    delete_file: [Remove .travis.yml from the repo]
    find_duplicate: [Has someone already reported the same thing as issue 51?]
    fork_repository: [Make my own copy of vitejs/vite]
    get_commit: [What changed in a1b2c3d?]
    get_file_blame: [Who wrote line 40 of parser.ts?]
    get_file_contents: [Show me the README of vitejs/vite]
    get_latest_release: [What's the newest version they shipped?]
    get_me: [Who am I logged in as?]
    get_team_members: [Who's on the platform team?]
    issue_read: [What's issue 230 about?]
    list_commits: [What landed on main this week?]
    list_dependabot_alerts: [Do we have vulnerable dependencies?]
    list_issues | search_issues: [Which bugs are still open?]
    list_notifications: [Anything that needs my attention?]
    list_pull_requests | search_pull_requests: [Which PRs are waiting?]
    list_repository_collaborators: [Who has access to this repo?]
    list_secret_scanning_alerts: [Did we leak any tokens?]
    mark_all_notifications_read: [Clear my inbox]
    merge_pull_request: [Squash and land PR 77]
    pull_request_read: [Show the diff of PR 77]
    create_pull_request_review | pull_request_review_write: [Approve PR 77]
    push_files: [Commit these three files together]
    request_pull_request_reviewers: [Ask the security team to look over my PR]
    search_code: [Where is useDebounce defined?]
    search_repositories: [Find popular Rust web frameworks]
    star_repository: [Add vitejs/vite to my favourites]
    update_issue_state | issue_write: [Close issue 19 as not planned]
    update_issue_labels | issue_write: [Tag issue 19 as a regression]
    update_pull_request_draft_state | update_pull_request: [PR 77 is ready for review now]
    none:
      [
        Add an SSH key to my account,
        What's the difference between merge and rebase?,
        Cancel my Copilot subscription,
      ]
