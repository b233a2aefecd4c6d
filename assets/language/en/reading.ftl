### The reader's refusals and notices.
