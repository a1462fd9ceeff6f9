use crate::rig::*;

/// It heard stamp 1000 at time zero.
fn feed() -> Feed<&'static str> {
    let mut feed = Feed::new(ms(500));
    assert!(feed.offer(ms(0), ms(1000), "first"));
    feed
}

#[test]
fn never_received_is_not_fresh_at_time_zero() {
    assert_eq!(Feed::<()>::new(ms(500)).fresh(Duration::ZERO), None);
}

#[test]
fn a_value_is_fresh_for_its_timeout_and_is_kept_after_it() {
    let feed = feed();
    assert_eq!((feed.fresh(ms(500)), feed.fresh(ms(500) + INSTANT)), (Some(&"first"), None));
    assert_eq!(feed.latest().map(|latest| (latest.at, latest.value)), Some((ms(0), "first")));
}

#[test]
fn a_repeated_or_older_stamp_renews_nothing() {
    let mut feed = feed();
    for stamp in [1000, 999, 0] {
        assert!((0..20).all(|count| !feed.offer(ms(600 + count), ms(stamp), "stale")));
    }
    assert!(feed.offer(ms(700), ms(1001), "second"));
    assert_eq!(feed.fresh(ms(1200)), Some(&"second"));
}

#[test]
fn a_clock_that_stepped_back_is_believed_after_ten_rises_on_a_stale_feed() {
    let mut feed = feed();
    assert!((1..30).all(|stamp| !feed.offer(ms(100), ms(stamp), "while fresh")));
    let first_believed = (30..60).find(|&stamp| feed.offer(ms(600), ms(stamp), "stepped"));
    assert_eq!(first_believed, Some(39));
    assert!(feed.offer(ms(610), ms(40), "next"));
}

#[test]
fn one_wild_stamp_does_not_silence_a_sender_for_good() {
    let mut feed = feed();
    feed.offer(ms(0), Duration::MAX, "wild");
    assert!((1001..1012).any(|stamp| feed.offer(ms(600), ms(stamp), "sane")));
}

#[test]
fn unstamped_messages_count_only_where_they_are_allowed() {
    let mut feed = feed();
    assert!(!feed.offer_maybe_unstamped(ms(10), ms(1000), "repeated"));
    assert!((0..2).all(|_| feed.offer_maybe_unstamped(ms(20), Duration::ZERO, "unstamped")));
    assert!(!feed.offer(ms(30), Duration::ZERO, "unstamped"));
}

#[test]
fn a_reset_forgets_the_value_and_its_stamp() {
    let mut feed = feed();
    feed.reset();
    assert_eq!(feed.fresh(ms(0)), None);
    assert!(feed.offer(ms(0), ms(1), "again"));
}
