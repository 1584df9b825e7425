# Invented servers with one short sentence for each tool, and model-labelled requests in a user's own words.
# Each tool has its description, then its requests. `none` holds near misses.

offTopic:
  - who won the tennis last night?
  - is it going to snow this weekend?
  - write a limerick about a goat
  - what's the square root of 144?
  - what is the capital of Peru?
  - how long do I boil an egg?
  - good morning!
  - recommend a film for tonight
  - translate thank you into Polish
  - why is the sky blue?
  - when did the Roman empire fall?
  - I'm feeling a bit down today
  - how do I reverse a list in Python?
  - what's the price of gold?
  - put on something by Bach
  - find me a flight to Oslo
  - who is the president of France?
  - how many legs does a spider have?
  - what are you able to dream about?
  - give me a workout for my back
menus:
  clinic:
    add_visit:
      [
        Add a visit.,
        can the vet see my dog on Tuesday?,
        schedule a check-up for the rabbit,
        fit us in tomorrow morning,
      ]
    void_visit: [Void a visit., "we can't make it on Friday", cancel my appointment, call off the check-up]
    get_chart:
      [
        Get a patient's chart.,
        when was Rex last vaccinated?,
        show the medical history for Bella,
        does this cat have any allergies?,
      ]
    refill:
      [Refill a prescription., we've run out of his tablets, order more flea treatment, renew the insulin]
    get_invoice: [Get an invoice., how much do I owe?, what did the surgery cost?, show my unpaid bills]
    none: [do you sell dog food?, delete my account]
  hotel:
    find_rooms:
      [
        Find free rooms.,
        any vacancies next weekend?,
        do you have a double for two nights?,
        is a suite available in June?,
      ]
    hold_room:
      [
        Hold a room.,
        book the double for Friday,
        make a reservation for two adults,
        I'll take the one with the balcony,
      ]
    end_stay: [End a stay., I'm checking out now, the guest in 12 has left, we're leaving a day early]
    add_task:
      [Add a housekeeping task., send fresh towels to 204, the shower is leaking, change the sheets in 31]
    get_folio:
      [
        Get a guest's folio.,
        what are my minibar charges?,
        print the bill for 204,
        how much have we spent so far?,
      ]
    none: [order a taxi to the station, change the wifi password]
  payroll:
    get_slip:
      [
        Get a payslip.,
        how much did I earn in March?,
        what tax was taken off my salary?,
        show last month's wages,
      ]
    log_time:
      [Log time., I worked six hours on the audit, add two hours of overtime, fill in my timesheet for Monday]
    ask_leave: [Request leave., I want next Friday off, book a week of holiday in August, I'm off sick today]
    file_claim:
      [
        File a claim.,
        reimburse my train ticket,
        submit the receipt for the client lunch,
        I need my hotel expenses paid back,
      ]
    find_staff:
      [
        Find staff.,
        who runs the design team?,
        what's the extension for reception?,
        look up the new accountant,
      ]
    none: [give me a raise, reset my laptop password]
  house:
    set_temp: [Set the thermostat., it's freezing in here, turn the heating down, make the bedroom warmer]
    set_light: [Set a light., it's too dark in the hall, dim the lamps, switch everything off in the kitchen]
    set_lock: [Set a lock., let the cleaner in, secure the front door, open the garage]
    get_usage:
      [
        Get meter readings.,
        how much electricity did we use?,
        is our gas consumption up?,
        show the water usage for May,
      ]
    get_clip:
      [
        Get a camera clip.,
        who rang the doorbell?,
        show the footage from last night,
        did the parcel arrive on the porch?,
      ]
    none: [start the dishwasher, order new bulbs]
  shop:
    get_order: [Get an order., where is my parcel?, has it shipped yet?, track the delivery for 5521]
    refund: [Refund a payment., I want my money back, the mug arrived broken, reverse the charge on her card]
    get_stock:
      [Get stock levels., how many blue shirts are left?, are we sold out of candles?, check the inventory]
    add_code:
      [
        Add a promo code.,
        create a voucher for ten percent off,
        set up a discount for students,
        make a coupon for the spring sale,
      ]
    get_report:
      [Get a report., what was our revenue last week?, which products sell best?, show the sales figures]
    none: [change the logo on the site, email all our customers]
  school:
    get_marks:
      [Get marks., how did she do in the maths exam?, show the grades for year nine, did he pass chemistry?]
    mark_absent:
      [Record an absence., my son is ill and staying home, she missed first period, he won't be in tomorrow]
    get_plan:
      [
        Get the timetable.,
        what lessons are on Thursday?,
        which room is biology in?,
        when does the next class start?,
      ]
    post_work:
      [
        Post an assignment.,
        set homework for Monday,
        give the class an essay on rivers,
        hand out the reading exercises,
      ]
    notify:
      [
        Notify guardians.,
        tell the parents the trip is off,
        send a reminder to all families,
        message his mother,
      ]
    none: [order more whiteboard pens, expel a pupil]
  ci:
    run_job: [Run a job., kick off the build, retry the failed tests, trigger the nightly pipeline]
    get_log: [Get a job's log., why did the build fail?, show the compiler errors, print the stack trace]
    promote: [Promote a release., ship it to production, deploy the new version, push this live]
    revert:
      [Revert a release., roll back the last deployment, go back to yesterday's version, undo that rollout]
    set_var:
      [Set a variable., rotate the API key, change the database password, add a secret for the registry]
    none: [merge the pull request, invite a teammate]
  bank:
    get_balance: [Get the balance., how much money do I have?, am I overdrawn?, what's left in savings?]
    transfer: [Make a transfer., pay the rent, send forty pounds to my sister, move some cash into savings]
    list_entries:
      [List entries., what did I spend on groceries?, show my recent transactions, has my salary come in?]
    freeze: [Freeze a card., my wallet was stolen, block my visa, I lost my debit card]
    dispute: [Open a dispute., I don't recognise this charge, I was billed twice, report a fraudulent payment]
    none: [apply for a mortgage, change my address]
