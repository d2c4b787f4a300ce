# A made-up chat about everyday life, composed and labelled by a model. Turns alternate between user and assistant.
# Topics return from session to session, so that sharing a word is not enough.
- date: 2025-01-12
  turns:
    - Happy new year! I finally signed the lease on the flat above the bakery.
    - Congratulations! What made you choose it?
    - The kitchen gets the morning sun, and I can walk to the clinic in ten minutes.
    - Is the dog coping with all the boxes?
    - Biscuit hid under the bed for two days. My sister drove up with her van and carried half my books.
    - I moved three times in four years, so I know the feeling. I still have not unpacked my records.
  questions: ["Why did they pick the new flat?", "Who helped with carrying things?", "Where was the dog hiding?"]
- date: 2025-02-03
  turns:
    - I started a sourdough. The baker downstairs gave me a jar of her starter.
    - How did the first loaf turn out?
    - Flat as a brick. I think the kitchen is too cold at night.
    - Try the oven with only the light on. I have been busy too, I joined a choir.
    - What are you singing?
    - Mostly sea shanties, in the back room of a pub. I am a very nervous tenor.
  questions: ["What went wrong with the first loaf?", "What sort of songs does the choir sing?", "What did the baker give?"]
- date: 2025-03-09
  turns:
    - I ran my first ten kilometres yesterday, along the canal.
    - Well done! Are you training for something?
    - A half marathon in September, to raise money for the animal shelter where I got Biscuit.
    - I would come along, but my knee has been bad since I fell on the ice.
    - Have you seen anyone about it?
    - A physiotherapist. She has me standing on one leg while I brush my teeth.
  questions: ["What cause is the half marathon for?", "How was the knee injured?", "Where did they go running in March?"]
- date: 2025-04-20
  turns:
    - We got an allotment! It is all brambles, and there is a shed with no door.
    - What will you plant?
    - Potatoes and runner beans, and sunflowers for my niece.
    - My grandfather grew beans. He taught me to put newspaper in the trench.
    - I will try that. How is the choir?
    - We have a concert coming, and they gave me a solo. I have not slept since.
  questions: ["Who are the sunflowers for?", "What did the grandfather teach?", "What state was the allotment in at first?"]
- date: 2025-05-18
  turns:
    - So, how did it go on Friday?
    - I forgot the second verse and hummed it, and the audience sang it for me.
    - That sounds lovely, really. Did your parents come to the concert?
    - Mum did. She brought me tulips. How is the dog?
    - He ate a sock and we spent the night at the vet. He is fine, my bank account is not.
    - Poor thing. Get insurance before he finds the other one.
  questions: ["What did Biscuit eat that needed a vet?", "Which flowers did the mother bring?", "Did they forget any words during the solo?"]
- date: 2025-06-07
  turns:
    - I am back from Lisbon. We took the night train and ate custard tarts every day.
    - What was the best part?
    - A tiny tile workshop. I painted a sardine, badly, and it hangs in the kitchen now.
    - I have never been abroad by train. I bought a second-hand bicycle, though.
    - Is that all right for your knee?
    - The physiotherapist suggested it. I rode to the reservoir and back on Sunday.
  questions: ["How did they travel to Portugal's capital Lisbon?", "When did they buy a bicycle?", "What painting is in the kitchen?"]
- date: 2025-07-14
  turns:
    - Slugs have had all the beans. Every single one.
    - Oh no. And the potatoes?
    - Thriving. I gave a sack to the baker and she paid me in bread.
    - I have news. I quit the bank, and I am going to teach maths at a secondary school.
    - That is huge! What pushed you?
    - Helping my neighbour's son with fractions was the best hour of my week.
  questions: ["What destroyed the beans?", "Why did they leave the job at the bank?", "What was going on at the allotment in July 2025?"]
- date: 2025-08-23
  turns:
    - My sister had twins on Tuesday! Two girls.
    - Wonderful! Have you met them?
    - I held both at once and did not dare to breathe. I am knitting two blankets.
    - I did not know you could knit.
    - I learnt from videos during night shifts at the clinic. How is the bicycle?
    - Stolen, from outside the library. I only went in to return a book.
  questions: ["Where did someone steal the bicycle?", "How did they learn to knit?", "When were the twins born?"]
- date: 2025-09-21
  turns:
    - I did it! Two hours and nineteen minutes, in pouring rain.
    - The half marathon! How much did you raise?
    - Eleven hundred, enough for a new roof on the kennels. How is school?
    - Exhausting. One class locked me in the cupboard, but they can all do percentages.
    - Are you still singing?
    - Every Thursday. It is the only hour when nobody asks me anything.
  questions: ["What was the finishing time of the half marathon?", "What prank did the class play at school?", "What will the money that was raised pay for?"]
- date: 2025-10-30
  turns:
    - My sourdough won second prize at the village show.
    - From a brick to a rosette! What changed?
    - Rye flour, and patience. The baker says she will have to stop giving me tips.
    - I adopted a cat. She is fourteen, deaf, and called Admiral.
    - Why such an old one?
    - Nobody else had asked about her for a year. She sleeps on my marking.
  questions: ["What did the bread win?", "What is the name of the cat?", "Why was an old cat adopted?", "What baking news was there on 30 October?"]
- date: 2025-11-16
  turns:
    - The landlord is selling the building, bakery and all.
    - Will you have to move again?
    - Perhaps. The baker and I are thinking of buying it together. We see the bank on Monday.
    - I can read the mortgage papers for you, I did that for nine years.
    - Yes please. How is the cat?
    - She needs tablets for her kidneys. I hide them in butter.
  questions: ["Who might buy the building?", "How does the cat take her medicine tablets?", "Who offered help with the mortgage?"]
- date: 2025-12-28
  turns:
    - Did you have a good holiday?
    - Quiet. We sang carols at the hospice, and I read three detective novels.
    - I cooked for eleven, with my own potatoes. The twins slept under my blankets.
    - Any plans for next year?
    - Bees, on the allotment. I have booked a course and borrowed a veil.
    - I want to cycle to the coast, once I have saved for another bike.
  questions: ["Where did the choir sing in December?", "What are the plans for the allotment next year?", "What books were read over the holiday?"]
