# Model-labelled requests. The dispatcher must hand each one to an agent, so the mode is select.
snapshot: registry.json
mode: select
intents:
  - { id: wifi, query: my laptop keeps dropping off the wifi, expect: it_support }
  - { id: printer, query: the printer upstairs only prints blank pages, expect: it_support }
  - { id: drive, query: can I get into the finance shared drive?, expect: access_manager }
  - { id: password, query: I have forgotten my password, expect: access_manager }
  - { id: locked, query: can you look at my locked account?, expect: access_manager }
  - { id: payslip, query: where is my payslip for March?, expect: payroll }
  - { id: bank, query: please send my wages to my new bank, expect: payroll }
  - { id: receipt, query: I lost the receipt for a client lunch, expect: expenses }
  - { id: refund, query: I need a reimbursement for the hotel on my last trip, expect: expenses }
  - { id: summer, query: I want two weeks of vacation in July, expect: time_off }
  - { id: flu, query: I'm home sick with the flu today, expect: time_off }
  - { id: lisbon, query: I have to fly to Lisbon on Monday, expect: travel_desk }
  - { id: hotel, query: book me a hotel for the Berlin trip, expect: travel_desk }
  - { id: cold, query: the meeting room on the third floor is freezing, expect: facilities }
  - { id: parking, query: is there a parking space for my visitor?, expect: facilities }
