import { create } from 'zustand';

/** The binding controls stay open from one texture to the next. */
export const useBindingFold = create(() => ({ isOpen: false }));
