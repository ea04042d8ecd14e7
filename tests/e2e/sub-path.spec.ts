import { testOfflineJourneys } from '../support/journeys';
import { freshBuild } from '../support/site';
import { gameOf } from '../support/storage';

testOfflineJourneys(freshBuild('/cards'), gameOf('stronghold', 8));
